// Putting the server's latest drawing on the page, without losing the reader's place.

/**
 * @param {HTMLElement} board
 * @param {string} markup the server's own rendering
 * @param {() => void} arrange shows and hides its parts, before the focus returns to one
 */
export function swapBoard(board, markup, arrange) {
  const scrollers = () => Array.from(board.querySelectorAll(".bracket-scroll"));
  const offsets = scrollers().map((each) => each.scrollLeft);
  const focused = document.activeElement;
  const focusedScroller = focused ? scrollers().indexOf(focused) : -1;
  const rounds = Array.from(board.querySelectorAll("details"));

  const fresh = document.createElement("template");
  fresh.innerHTML = markup;
  if (!swapSeatsOnly(board, fresh.content)) {
    board.textContent = "";
    board.append(fresh.content);
  }
  arrange();

  for (const { id, open } of rounds) document.getElementById(id)?.toggleAttribute("open", open);
  scrollers().forEach((each, place) => {
    each.scrollLeft = offsets[place] ?? 0;
  });
  const again = scrollers()[focusedScroller] ?? document.getElementById(focused?.id ?? "");
  if (again instanceof HTMLElement && again !== focused) again.focus({ preventScroll: true });
}

/**
 * While someone types a name, the box must stay put, or their keyboard would close.
 * @param {HTMLElement} board
 * @param {DocumentFragment} fresh
 */
function swapSeatsOnly(board, fresh) {
  if (document.activeElement?.id !== "find") return false;
  for (const part of [".room-heading", ".seats"]) {
    board.querySelector(part)?.replaceWith(fresh.querySelector(part) ?? "");
  }
  return true;
}

/** @param {HTMLElement} board @param {Record<string, string[]>} totals by game */
export function showTotals(board, totals) {
  for (const [game, both] of Object.entries(totals)) {
    board.querySelectorAll(`[data-game="${game}"] [data-total]`).forEach((cell, place) => {
      const total = both[place % 2] ?? "";
      if (cell.textContent !== total) cell.textContent = total;
    });
  }
}
