// Lays out the reply to a check or a question.

import { element } from "./dom.js";
import { SourceView, place } from "./source.js";
import { timeline } from "./timeline.js";
import { banner, claimed } from "./verdict.js";

export function showResult(target, { verdict, answer, analysis = "", evidence = [], attempts = [] }) {
  const sources = new SourceView();
  const answerText = claimed(answer, "answer", verdict, sources);
  const hint = answerText.querySelector(".claim") && "Choose a claim to see its source.";
  const parts = [
    banner(verdict),
    part("Answer", answerText, hint),
    analysis && analysis !== answer && part("Analysis", claimed(analysis, "analysis", verdict, sources)),
    evidence.length > 0 && part("Evidence", citations(evidence, sources)),
    sources.node,
    attempts.length > 0 && part("Attempts", timeline(attempts, sources)),
  ];
  target.replaceChildren(...parts.filter(Boolean));

  // What went wrong is what a reader came for. A rejected draft's claims are not the answer's.
  const first = (selector) => target.querySelector(`section > .text > ${selector}`);
  const opening = first(".unsupported") ?? first(".claim");
  if (opening) sources.show(opening);
}

function part(title, body, hint) {
  return element("section", {}, element("h2", {}, title, hint && element("span", { class: "hint" }, hint)), body);
}

function citations(evidence, sources) {
  const items = evidence.map(({ quote, source, start, reason }, index) => {
    const link = element("button", { type: "button", class: "link" }, `[${index + 1}] ${place(source)}`);
    const note = `The model's reason for citing it: ${reason || "none given."}`;
    return element("li", {}, sources.offer(link, { note, source, quote, start }), " ", element("q", {}, quote));
  });
  return element("ol", { class: "evidence" }, ...items);
}
