function n(e){return document.getElementById(e)}for(let e of document.querySelectorAll("button")){let{print:o,copy:t}=e.dataset;o!==void 0&&(e.hidden=!1,e.onclick=()=>print()),t&&(e.hidden=!1,e.onclick=()=>{n(t).select(),document.execCommand("copy")&&(e.textContent="Copied")})}
//# sourceMappingURL=card.js.map
