/** The bundler gives the shapes inside the icon's <svg>, for `icon` in icon.js. */
declare module "lucide-static/icons/*.svg" {
  const shapes: string;
  export default shapes;
}
