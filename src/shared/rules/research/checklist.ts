export const CHECKLIST = [
  {
    question: 'Does the spell exist already?',
    hint: 'Buying or trading lessons may be easier; so is asking about its details and studying its kin.',
  },
  { question: 'Is it too strong?', hint: 'Set long odds, say so, and suggest something smaller.' },
  {
    question: 'Has the player invested in a laboratory, time and protections?',
    hint: 'Improve the odds, soften failure, and perhaps add a perk on success.',
  },
  { question: 'How complex is it?', hint: 'That sets the number of test casts, and their cost.' },
  { question: 'Does the formula overreach?', hint: 'Point out that scaling it down makes it easier.' },
  {
    question: 'Does the player insist?',
    hint: 'Let them try and survive a failure, warn that repeats can kill, or refuse the spell outright.',
  },
]
