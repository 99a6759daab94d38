import type { GameText } from '../../../../engine/text';

export const rules: GameText['rules'] = {
  gist: [
    'You and the player opposite each bid the tricks that you expect to take. Spades are trumps.',
    'Make your joint bid for 10 points a trick. Fall short, and you lose as many.',
    'The first team to reach 500, or to get 500 ahead, wins.',
  ],
  sections: [
    {
      title: 'Teams and the deal',
      paragraphs: [
        'Four play, with partners facing each other: the first and third seats against the second and fourth. To choose teams, arrange the seats in the lobby. To draw them, shuffle the seats.',
        'Everyone gets 13 cards, and aces are high. Nobody may tell anyone what cards they hold.',
      ],
    },
    {
      title: 'Bidding',
      paragraphs: [
        'Each player bids once, in turn. The first seat starts in the first hand, and the start moves one seat to the left with each deal.',
        'Bid any number from 2 to 13, or nil, which is a promise to take no trick at all. There is no bid of 1. Partners’ bids are added together, and may come to more than 13.',
      ],
    },
    {
      title: 'Blind Nil',
      paragraphs: [
        'If your team starts a hand 200 or more behind, your cards stay face down until it is your turn to bid. Then either bid Blind Nil, or look at them and bid as usual.',
        'A Blind Nil bidder sees their cards when the bidding is over, and gives one to their partner. The partner then gives one back, which may be the same card. If both partners bid Blind Nil, no cards change hands.',
      ],
    },
    {
      title: 'Tricks',
      paragraphs: [
        'The highest bidder leads first. Among equal bids the earliest counts, and Blind Nil counts as 0.',
        'Follow the suit that was led if you can, and otherwise play any card. The highest spade takes the trick or, with no spade in it, the highest card of the suit led. Its player leads next.',
        'You may not lead a spade until one has been played to an earlier trick, unless you hold nothing else. A card that breaks a rule is refused, so there is no penalty for a misplay.',
        'When your own cards show that every remaining trick is yours, whatever anyone plays, you are offered the chance to finish the hand. So is whoever is on turn in the last trick. The remaining cards are then played for everyone, and shown. Nobody else learns of an offer that you pass over.',
      ],
    },
    {
      title: 'Scoring',
      paragraphs: [
        'A team that takes at least its bid scores 10 for each trick bid, and a team that falls short loses as much. A joint bid of 10 or more is doubled, to 20 a trick, win or lose.',
        'Each trick over the bid scores 1 and earns a sandbag. Every tenth sandbag costs 100. Sandbags are counted apart from the score, and two penalties can fall in one hand.',
        'A nil gains 100 if its bidder takes no trick, and otherwise loses 100. Blind Nil is worth 200 either way. The tricks of a failed nil still count towards the team’s bid.',
        'So bids of 6 and 4 that take 11 tricks score 201, or 101 if the team already had nine sandbags. Nil and 4, taking 1 and 3, score 40 less 100.',
      ],
    },
    {
      title: 'Winning',
      paragraphs: [
        'After a hand, the team that is ahead wins if it has 500 or more, or if it leads by 500 or more. So 120 to −380 ends the game, while 520 all plays on. The host may set another number in place of both 500s. There is no trophy.',
        'A team also loses if both partners concede, which they can do from the score sheet. Until your partner joins you, you can take your concession back. A bot joins its partner’s concession on its next turn.',
      ],
    },
    {
      title: 'Clocks and empty seats',
      paragraphs: [
        'If the table plays with a clock and your time runs out, a move is made for you: you look at a face-down hand, you bid 2, or you give or play a legal card at random.',
        'A team forfeits at once when one of its players runs out of time three times running, or when the two have done so seven times in all.',
        'Bots play the empty seats, and the seat of anyone who leaves.',
      ],
    },
  ],
  credits:
    'Spades is a traditional game. This version is rule 1250.15 of Ackanomic, by /dev/joe (Joseph DeVincentis), retold in our own words, with our rulings where it is silent.',
};
