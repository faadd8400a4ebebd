// Fitting a table to the screen. The words and buttons take the room that they need, the stage
// gets the rest, and the felt on it is drawn as large as will go: all on it is sized by `--size`.

// A card's width, in pixels. Rather than go below `small`, a felt turns `.tight` and says less.
const CARD = { least: 24, small: 44, most: 112 };
const CARDS_ACROSS = 4.8;

/** No room for panels beside the table. table.css has the same query. */
const narrow = matchMedia("(width < 900px), (height < 480px)");

/**
 * Keep the felt fitted as its stage changes. `redraw` fits it as its contents change.
 * @param {HTMLElement} felt
 * @param {HTMLElement} stage
 */
export function keepFitted(felt, stage) {
  new ResizeObserver(() => fit(felt)).observe(stage, { box: "border-box" });
}

/** @param {HTMLElement} felt which is left as it is, unless it lies on a stage */
export function fit(felt) {
  const stage = felt.parentElement;
  if (!stage?.matches(".stage")) return;
  /** @param {number} size */
  const fitsAt = (size) => {
    felt.style.setProperty("--size", `${size}px`);
    return felt.offsetHeight <= stage.offsetHeight;
  };
  felt.classList.remove("tight");
  const most = Math.floor(Math.min(CARD.most, stage.offsetWidth / CARDS_ACROSS));
  if (fitsAt(most)) return;
  felt.classList.toggle("tight", !fitsAt(CARD.small));
  let [good, bad] = [CARD.least, most + 1];
  while (bad - good > 1) {
    const size = (good + bad) >> 1;
    if (fitsAt(size)) good = size;
    else bad = size;
  }
  fitsAt(good);
}

/**
 * While the screen is narrow, the element leaves its panel for the slot, which is in sight.
 * @param {Element} element
 * @param {Element} slot
 */
export function moveWhenNarrow(element, slot) {
  const ownPlace = document.createComment("");
  const move = () => {
    if (!narrow.matches) return ownPlace.replaceWith(element);
    element.replaceWith(ownPlace);
    slot.append(element);
  };
  narrow.addEventListener("change", move);
  move();
}
