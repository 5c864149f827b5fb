// Going to a box for one number selects it, so that typing replaces the number. A finger cannot aim
// between two digits, and would otherwise turn 10 into 160.
const NUMBER_BOX = "input:is([inputmode=numeric], [inputmode=decimal])";

let focusedBeforePress: Element | null = null;

addEventListener("pointerdown", () => (focusedBeforePress = document.activeElement), true);

// The browser places its caret as the focus moves, so only the click can have the last word. A
// second tap, or a drag across some digits, is left alone.
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.matches(NUMBER_BOX)) return;
  const isArriving = target !== focusedBeforePress;
  if (isArriving && target.selectionStart === target.selectionEnd) target.select();
});
