/**
 * Adds styles that came inside a script, after the page's own. The content security policy refuses
 * a new <style>, and a file of their own could fail to come with the script.
 * @param {string} css imported from a .css file
 */
export function addStyles(css) {
  const sheet = document.styleSheets[document.styleSheets.length - 1];
  sheet.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
