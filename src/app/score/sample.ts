/** Model-written, about an invented library. It ends on a long vague sentence and a short exact one. */
export const SAMPLE = `A year at the library

It has been a really good year for us in many ways. Visitors borrowed 212,000 books between January and November, up 18% on 2023. People seem to like the changes. The Harbour Street branch now opens until 9 p.m. on Tuesdays, and its evening chess club has outgrown two rooms.

Of course, there were also some problems. In February a burst pipe flooded the basement archive and ruined 340 hand-drawn maps of the old docks. We did what we could. Volunteers froze the wettest pages to stop the mould.

Next spring a converted ice-cream van will carry large-print novels and jigsaw puzzles to six care homes. We think that this is the kind of thing that could make a real difference to a lot of people over time. Route 1 starts in Eastgate on 6 April.`;

/** Where the caret starts, so that the first screen already explains a sentence. */
export const SAMPLE_CARET = SAMPLE.indexOf('Visitors');
