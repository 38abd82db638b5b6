// The lines beside the card: the queue, or all that one NPC says. Only a page of them is drawn, however many there are.

const LIST_PAGE = 50;

function listItem(line) {
  const { name, sign, label } = statusOf(line);
  const detail = queue.view.byNpc
    ? dotted(label, line.kind === "dialogue" ? line.access : line.kind, tellName(line))
    : dotted(speakerOf(line).name, tellName(line), decisionOn(line) ? label : line.why);
  const made = button(
    "row",
    () => app.run("goTo", line),
    withProperties(element(`span.sign.${name}`, sign), { title: label }),
    element(
      "span",
      element("span.said", voicingOf(line) || line.base),
      element("small", dotted(detail, work.isUnsaved(line.key) && "not saved")),
    ),
  );
  // Skip and Back walk the list, so Tab need not.
  return element("li", withProperties(made, { tabIndex: -1, ariaCurrent: String(line === queue.current) }));
}

const npcChooser = withProperties(element("select"), { id: "npc", ariaLabel: "NPC" });
npcChooser.onchange = () => {
  const own = inSourceOrder.filter((line) => line.speaker === npcChooser.selectedIndex);
  app.run("goTo", own.find((line) => queue.matches(line)) ?? own[0]);
};
const listHead = element("div.head");
const listBody = element("div.rows");
fill(byId("list"), listHead, listBody);

function drawListHead(speaker) {
  if (speaker === null) {
    fill(
      listHead,
      queue.current
        ? `Line ${(queue.place + 1).toLocaleString("en")} of ${queue.lines.length.toLocaleString("en")}`
        : counted(queue.lines.length, "line"),
    );
    return;
  }
  if (!npcChooser.length) {
    const hasZones = DATA.speakers.some((each) => each.zone !== DATA.speakers[0].zone);
    fill(
      npcChooser,
      DATA.speakers.map((each) => element("option", dotted(each.name, hasZones && each.zone))),
    );
  }
  npcChooser.selectedIndex = speaker;
  // Left in place, so that it keeps the keyboard's focus.
  if (!npcChooser.isConnected) fill(listHead, "All lines of", npcChooser);
}

function drawList(start = null) {
  const speaker = queue.view.byNpc && queue.current ? queue.current.speaker : null;
  const lines = speaker === null ? queue.lines : inSourceOrder.filter((line) => line.speaker === speaker);
  const at = queue.current ? lines.indexOf(queue.current) : Math.max(lines.length - 1, 0);
  const first = start ?? at - (at % LIST_PAGE);
  const turn = (to, label) => to >= 0 && to < lines.length && button("quiet.more", () => drawList(to), label);
  drawListHead(speaker);
  fill(
    listBody,
    turn(first - LIST_PAGE, "Earlier lines"),
    element("ol", lines.slice(first, first + LIST_PAGE).map(listItem)),
    turn(first + LIST_PAGE, "Later lines"),
  );
  byId("list").classList.toggle("whole", speaker !== null);
  const shown = listBody.querySelector('[aria-current="true"]');
  listBody.scrollTop = shown ? shown.offsetTop - listBody.clientHeight / 3 : 0;
}
