// Opens a fold when the address points into it, when there is room beside the rest, and for print.

const folds = () => [...document.querySelectorAll("details")].filter(({ open }) => !open);

function showTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return;
  for (const fold of folds()) fold.open = fold.contains(target);
  target.scrollIntoView();
}

if (matchMedia("(min-width: 44rem)").matches) {
  for (const fold of folds()) fold.open = fold.matches(".beside");
}
showTarget();
addEventListener("hashchange", showTarget);
// A second tap on the same link fires no hashchange.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")?.href === location.href) showTarget();
});

addEventListener("beforeprint", () => {
  const closed = folds();
  for (const fold of closed) fold.open = true;
  const restore = () => {
    for (const fold of closed) fold.open = false;
  };
  addEventListener("afterprint", restore, { once: true });
});
