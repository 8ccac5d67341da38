function t(e){return document.getElementById(e)}t("print").hidden=!1;t("print").onclick=()=>print();
//# sourceMappingURL=print.js.map
