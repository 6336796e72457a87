/** Closed word classes, model-written for this project. All are lower case, as tokens are spelled. */

function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

export const FUNCTION_WORDS = words(`
  a an the this that these those each every either neither some any no all both few many much more
  most other others another such own same several enough less
  i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
  she her hers herself it its itself they them their theirs themselves one ones
  who whom whose which what when where why how there here then now
  am is are was were be been being have has had having do does did doing done can cannot could may
  might must shall should will would ought get gets got getting let
  's 'm 'd 're 've 'll 't n't ca wo ai sha not
  about above across after against along among around as at before behind below between beyond by
  down during for from in into like near of off on onto out over through to toward towards under
  until up upon via with within without
  and or but nor so yet if because although though while whereas whether unless since than
  also too only even still again ever never always often already
  u ur im ive dont cant didnt doesnt isnt wont thats youre gonna wanna gotta ya y'all rt
`);

/** Words that add length or emphasis and no information. */
export const FILLERS = words(`
  really actually basically literally honestly frankly simply totally absolutely definitely
  certainly obviously clearly essentially generally truly quite rather somewhat fairly pretty kinda
  sorta kind sort anyway anyways anyhow somehow maybe perhaps probably possibly overall indeed
  very just seriously extremely completely utterly mostly usually sometimes ultimately apparently
  well oh ah um umm uh er hmm hey yeah yep yes ok okay wow ugh lol lmao omg haha hahaha hehe btw
  tbh imo idk smh incredibly entirely altogether fundamentally practically virtually genuinely
  surely undoubtedly admittedly arguably presumably supposedly seemingly evidently naturally largely
  relatively reasonably remarkably terribly awfully thoroughly wholly super broadly typically
`);

/** Phrases that do the same, although their words mean something elsewhere. */
export const FILLER_PHRASES = `
  you know, you see, i mean, i guess, i think, i suppose, i believe, i feel like, i would say,
  i must say, i have to say, if you ask me, if you will, if you think about it, you could say,
  you might say, what i mean, in my opinion, in my view, to be honest, to be fair, to be sure,
  to tell the truth, to tell you the truth, truth be told, in all honesty, in fact, in actual fact,
  as a matter of fact, the fact of the matter is, the fact that, the thing is, of course,
  needless to say, it goes without saying, it is worth noting, it should be noted,
  it is important to note, at the end of the day, when all is said and done, all things considered,
  all in all, after all, by and large, on the whole, in general, generally speaking, so to speak,
  in a manner of speaking, as it were, in a way, in a sense, in some sense, in essence, in any case,
  in any event, in other words, more or less, pretty much, for the most part, to some extent,
  to some degree, to a certain extent, for what it is worth, for what it 's worth, believe it or not,
  for all intents and purposes, as far as i can tell, at this point in time, in terms of,
  one way or another, kind of, sort of, and so on, and so forth, and all that, and stuff,
  or something, or whatever, like that, that said, having said that
`
  .split(',')
  .map((phrase) => phrase.trim().split(/\s+/));

/** Nouns and adjectives that could stand for anything. */
export const PLACEHOLDERS = words(`
  thing things stuff something anything everything nothing someone anyone everyone somebody anybody
  everybody nobody somewhere anywhere everywhere sometime whatever whenever wherever whoever lot lots
  bit way ways various certain etc numerous variety aspect aspects factor factors issues matters
  situation situations circumstances respects regards manner somethings whatnot
`);

export const VAGUE_PRONOUNS = words(`
  it this that these those they them something anything everything nothing someone anyone everyone
  somebody anybody everybody nobody
`);

/** Explicit discourse connectives of one word. */
export const CONNECTIVES = words(`
  accordingly additionally after afterward afterwards also alternatively although and because before
  besides but consequently conversely earlier except finally further furthermore hence however if
  indeed instead later lest likewise meantime meanwhile moreover nevertheless next nonetheless nor
  once or otherwise overall plus previously rather regardless separately similarly simultaneously
  since so specifically still then thereafter thereby therefore though thus till ultimately unless
  until when whereas while yet
`);

/** Numbers in letters. "One" is left out: it is as often a pronoun. */
export const NUMBER_WORDS = words(`
  two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
  million billion trillion dozen
`);

/** Frequent words of other languages in Latin script, less those that are common in English. */
export const FOREIGN_WORDS = words(`
  el la los las un una unos del al de que en es por para con se su sus lo como pero muy esta este
  estoy tengo hola gracias fue cuando donde porque todo nada bien tu te mi si
  le les des du une et est je il elle nous vous ils ne pas qui dans sur avec pour ce cette au aux
  mais sont suis merci bonjour beaucoup oui ou sa ses mon moi tout c'est j'ai
  der die das den dem ein eine einen einem und ist nicht ich sie wir er mit von zu auf sich auch
  nach bei aus wie aber oder sind haben wird noch nur sehr danke guten heute mein meine kein
  di che non per della sono gli nel alla anche questo molto grazie più
  os um uma da dos em na ao mas foi eu ele ela muito obrigado isso tem seu sua
  het een van ik niet dat op zijn voor ook maar wat hij ze naar deze heb heeft
  och att det jag inte som har ett av han hon vi vad var kan ska ikke jeg og til der med
  om mig dig sig ja nej ni så på är
  nie jest jak ale czy tak od za ze jsem jako
  bir ve bu ile ama yang dan ini itu tidak dengan untuk saya ada
  ei se oli kun mutta ovat az egy nem hogy sunt este ang ng mga ako kwa
`);

/** Spelled alike in English and in one of those languages, so evidence for neither. */
export const SHARED_SPELLINGS = words(`
  a i o e an in is on no me so to as am was we do he her man men hat war also son come era will min
  for at far bra plus car ma per ben ha ho yo
`);
