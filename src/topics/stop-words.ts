import { findForms } from './words';

/** Function words, and the courtesies and fillers of conversation, which belong to no topic. */
export const ENGLISH_STOP_WORDS: readonly string[] = parseStopWords(`
  a about above across actually after again against ah all almost along already alright also
  although always am among an and another any anybody anyone anything anyway are aren around as at
  away back be because been before being below between both but by bye can cannot certainly could
  couldn course did didn do does doesn doing don done down during each either else enough even ever
  every everyone everything few fine for from further get gets getting go goes going gonna good
  goodbye got great had hadn has hasn have haven having he hello her here hers herself hey hi him
  himself his how however i if in instead into is isn it its itself just know least less let like
  ll lot many may maybe me might mine more most much must my myself need needed needs neither never
  no nobody none nope nor not nothing now of off often oh ok okay on once one ones only onto or
  other others our ours ourselves out over own per perhaps please quite rather re really right said
  same say see shall she should shouldn since so some somebody someone something sorry sounds still
  such sure tell than thank thanks that the their theirs them themselves then there these they thing
  things think this those though through thus till to too toward towards uh um under until up upon
  us ve very via want wanted wants was wasn we welcome well were weren what whatever when where
  whether which while who whom whose why will with within without won would wouldn yeah yep yes yet
  you your yours yourself yourselves
`);

/** Reads a stop list as people write one: words parted by spaces, commas or line breaks. */
export function parseStopWords(text: string): string[] {
  return [...new Set(findForms(text))];
}
