import type { Notes } from '../../storage/paraphrases';

const lines = (...texts: string[]): string => texts.join('\n');
export const alone = (sentence: string): Notes['typed']['a'] => ({
  before: '',
  sentence,
  after: '',
});

/** Model-written. The view opens on the first. */
export const EXAMPLES: { label: string; pair: Notes['typed'] }[] = [
  {
    label: 'Different contexts',
    // Both talks begin with a flight, so a window that is too wide makes them look alike.
    pair: {
      a: {
        before: lines(
          'I need a round trip flight to Denver, in economy.',
          'Delta Airlines has a flight with no layover.',
          'The flight takes off at six and lands at nine.',
          'Good, I’ll fly on the early return flight.',
          'Now, is there an Italian restaurant nearby?',
          'Luca’s serves good food and has live music.',
        ),
        sentence: 'I’d like to make a reservation.',
        after: lines('A table for how many?', 'Two, if the restaurant serves wine.'),
      },
      b: {
        before: lines(
          'Are there flights to Chicago in economy?',
          'United Airlines flies there with one layover.',
          'The outbound flight has a refundable ticket.',
          'Fine, get me that flight and a return ticket.',
          'I also need a hotel for the week.',
          'The Lakeside is a four star hotel with wifi.',
        ),
        sentence: 'I’d like to reserve a room.',
        after: lines('What is your check in date?', 'Friday, if the hotel allows pets.'),
      },
    },
  },
  {
    label: 'Similar contexts',
    pair: {
      a: {
        before: lines(
          'I need a cab to the theatre.',
          'Is a shared ride all right?',
          'Yes, for one.',
        ),
        sentence: 'How much will it be?',
        after: lines('The ride is nine dollars.', 'Your driver arrives in five minutes.'),
      },
      b: {
        before: lines('Can you get me a taxi?', 'A regular ride, or a luxury one?', 'Regular.'),
        sentence: 'What is the fare to the harbour?',
        after: lines('Fourteen dollars.', 'The cab is on its way.'),
      },
    },
  },
  {
    label: 'No context',
    pair: {
      a: alone('The train leaves at nine.'),
      b: alone('The express train to Kyoto does not leave until ten.'),
    },
  },
];

export const BLANK_PAIR: Notes['typed'] = { a: alone(''), b: alone('') };
