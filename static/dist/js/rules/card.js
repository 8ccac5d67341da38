function n(t){return document.getElementById(t)}for(let t of document.querySelectorAll("button")){let{print:o,copy:e}=t.dataset;o!==void 0&&(t.hidden=!1,t.onclick=()=>print()),e&&(t.hidden=!1,t.onclick=()=>{n(e).select(),document.execCommand("copy")&&(t.textContent="Copied")})}
//# sourceMappingURL=card.js.map
