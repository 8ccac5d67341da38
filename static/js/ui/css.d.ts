/** The bundler gives the file's minified text, with its imports, for `addStyles` in styles.js. */
declare module "*.css" {
  const css: string;
  export default css;
}
