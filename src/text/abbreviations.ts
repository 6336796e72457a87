const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Always followed by more of the same sentence. */
export const LEADING_ABBREVIATIONS = words(`
  mr mrs ms mx messrs mme mlle dr drs prof hon pres gov sen supt insp det capt cmdr lt sgt cpl pvt
  maj brig adm msgr mt e.g i.e eg ie cf viz vs v approx incl excl esp attn a.k.a w.r.t p.s ps
`);

/** Abbreviations only with a capital, as in "Rev. Hale": otherwise they are ordinary words. */
export const CAPITALISED_ABBREVIATIONS = words(`
  rev rep gen col fr sr jr jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu
  thur thurs fri sat sun ala ariz calif colo conn fla ill ind kan mass mich minn miss neb nev okla
  ore pa tenn tex va wash wis fed sci soc am nat acad proc int res med phys chem biol psychol econ
  stat civ cir app sup supp ed eds ser
`);

/** Abbreviations when a number follows, as in "No. 5". */
export const NUMBERING_ABBREVIATIONS = words(`
  no nos nr fig figs tab eq eqs eqn sec secs sect art arts ch chap para par p pp vol vols ref refs
  ex ext tel pt op ver rev c ca est min max rs jan feb mar apr jun jul aug sep sept oct nov dec
`);

/** May stand inside a sentence or at its end. */
export const ABBREVIATIONS = words(`
  etc al inc corp co ltd llc plc bros assn assoc dept univ inst govt st ave blvd rd hwy apt ste ft
  sq mi yd oz lb lbs tsp tbsp hr hrs mins yr yrs mo mos wk wks doz pkg qty amt avg appt misc resp
  ibid esq jr sr mfg intl natl dist div sp spp var vol ph.d
`);

/** With a capital, these begin sentences far more often than they continue a name. */
const SENTENCE_OPENERS = words(`
  a about after again all also although an and another any anyone are as at because before both but
  by can could did do does don during each even every everyone everything finally for from had has
  have he her here his how however i if in instead is it its just let many maybe meanwhile more most
  much my neither never no nobody none not nothing now on once one only or other others our overall
  perhaps please several she should since so some someone something sometimes still such thank
  thanks that the their then there therefore these they this those though thus to today unfortunately
  was we were what when where whether which while who why with would yes yet you your
`);

const CAPITALISED = /^\p{Lu}\p{L}*/u;

export function opensSentence(word: string): boolean {
  return SENTENCE_OPENERS.has(CAPITALISED.exec(word)?.[0].toLowerCase() ?? '');
}

/** A line that ends in one of these has almost always been wrapped. */
export const DANGLING_WORDS = words(`
  a an and as at because between but by for from if into its my nor of or our than the their to
  which whose with your
`);
