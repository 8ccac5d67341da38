var r=['[aria-invalid="true"], .error','[role="alert"]:not([hidden])'].flatMap(e=>[...document.querySelectorAll(e)]);for(let e of document.querySelectorAll("details"))r.some(t=>e.contains(t))&&(e.open=!0);var o=r.find(e=>e.offsetParent);o&&(o.tabIndex<0&&(o.tabIndex=-1),o.focus({preventScroll:!0}),o.scrollIntoView({block:"center"}));
//# sourceMappingURL=first-error.js.map
