// New takes that `voicebake review --web` writes while the reviewer goes on.

const LOOK_FOR_TAKES_MS = 500;

function hasNewTakes(line) {
  return DATA.isServed && line.standing === "retake" && awaitsReview(line);
}

function whenTakesCome() {
  return DATA.retakeObstacle
    ? `No take can be written now: ${DATA.retakeObstacle}. The next bake makes one.`
    : "New takes are written at once, while you go on. The earlier ones stay on offer.";
}

/** What the card says of the line's retake. */
function retakeBanner(line) {
  if (line.isWriting)
    return element("p.banner", element("span.spinner"), "Writing new takes. You can go on meanwhile.");
  if (decisionOn(line) !== "retake" || !DATA.isServed) return null;
  const reason = line.retakeFailure || DATA.retakeObstacle;
  return element("p.banner", reason && `No take was written: ${reason}. `, "The next bake makes one.");
}

function drawRetakes() {
  const writing = LINES.filter((line) => line.isWriting).length;
  const ready = LINES.filter(hasNewTakes).length;
  fill(
    byId("retakes"),
    writing > 0 && element("span", element("span.spinner"), `Writing takes for ${counted(writing, "line")}`),
    ready > 0 && button("", () => app.run("newTakes"), `New takes for ${counted(ready, "line")}`, keyCap("w")),
  );
}

/** The card keeps its wordings and their numbers, so that a press signs what was read. New ones come after them. */
function takeIn(fresh) {
  const line = lineByKey.get(fresh.key);
  const before = line === queue.current && wordingsOf(line);
  Object.assign(line, fresh);
  if (before) app.wordingsRead = before;
  if (before && (!before.length || !awaitsReview(line))) app.hold();
  if (line.retakeFailure) say(`No take was written for ${labelOf(line)}: ${line.retakeFailure}`, { isBad: true });
  // Drawing another line's card again would lose the reader's selection and focus.
  if (before || !queue.current) drawCard(app.choice);
  drawProgress();
  drawRetakes();
  drawFilters();
  drawList();
}

async function lookForTakes() {
  const stamps = new Map(LINES.filter((line) => line.isWriting).map((line) => [line.key, line.stamp]));
  if (stamps.size && !app.isFinished) {
    try {
      const { finished } = await keeper.post("takes", JSON.stringify([...stamps.keys()]));
      // A line that was decided during the request has a later state than this answer's.
      const isStillWaiting = ({ key }) => lineByKey.get(key).isWriting && lineByKey.get(key).stamp === stamps.get(key);
      if (!app.isFinished && !app.isRecording) finished.filter(isStillWaiting).forEach(takeIn);
    } catch (error) {
      if (!app.isFinished) say(`No new takes can come: ${error.message}`, { isBad: true });
    }
  }
  setTimeout(lookForTakes, LOOK_FOR_TAKES_MS);
}
