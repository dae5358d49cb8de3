/** First requests to offer in an empty chat, by the kind of board and then by their label. */
export const STARTERS = {
  diagram: {
    'Draw a flow': 'Draw a sign-up flow with email verification and a way to resend the code.',
    'Review the board': 'Review this board, and pin a note on whatever is missing or unclear.',
    'Tidy up': 'Tidy this board and keep my wording.',
    'Make a story': 'Retell this board as a story of four to six panels.',
  },
  floor: {
    'Add 40 seats': 'Find room for 40 more seats.',
    'Widen the gaps': 'Widen the gaps between the tables.',
    'Check the rules': 'Which rules does this floor break, and what would mend them?',
    'Draft a rule': 'Draft a rule that keeps bars at least 4 m from the exits.',
  },
};
