// A page of low-risk lines to approve at once. It holds only those that fit whole, so that nothing unseen is approved.

function openLowRiskPage(candidates) {
  const list = element("ul.batch");
  const shown = [];
  const ticked = () => shown.filter(({ box }) => box.checked).map(({ line }) => line);

  const confirm = async (close) => {
    const rows = ticked().map((line) => [line, rowFor(line, "approve")]);
    if (!rows.length) return close();
    // It closes on a refusal too, since what it shows may be out of date by then.
    const [refusal] = await app
      .decide(rows, `Approved ${counted(rows.length, "line")}; p shows the next page.`)
      .finally(close);
    if (refusal) throw new Error(`one of these lines was refused, so none was recorded: ${refusal}`);
  };
  const { dialog, close, submit, relabel } = openDialog({
    title: "Low-risk lines: untick any that needs a closer look",
    body: list,
    label: "Approve",
    confirm,
    onClose: () => app.draw(),
  });
  dialog.classList.add("wide");
  const count = () => relabel(`Approve these ${ticked().length}`);

  for (const line of candidates) {
    const box = withProperties(element("input"), { type: "checkbox", checked: true });
    box.onchange = () => {
      work.holdBack(line.key, !box.checked);
      count();
    };
    const marks = marked(line, line.shown);
    const texts = [
      element("span.said.base", marks.base),
      element("span.said", marks.voiced),
      element("small", dotted(labelOf(line), line.why)),
    ];
    list.append(element("li", element("label", box, element("span", texts))));
    if (shown.length && list.parentNode.scrollHeight > list.parentNode.clientHeight) {
      list.lastChild.remove();
      break;
    }
    shown.push({ line, box });
  }
  count();
  shown[0].box.focus();

  dialog.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }[event.key];
    if (step) shown[shown.findIndex(({ box }) => box === document.activeElement) + step]?.box.focus();
    else if (event.key === "a" && !event.repeat) submit();
    else if (["q", "p"].includes(event.key) && !event.repeat) close();
    else return;
    event.preventDefault();
  });
}
