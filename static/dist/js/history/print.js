function e(t){return document.getElementById(t)}e("print").hidden=!1;e("print").onclick=()=>print();
//# sourceMappingURL=print.js.map
