import type { GameText } from '../../../../engine/text';

export const rules: GameText['rules'] = {
  gist: [
    'Each round one player, Deus, makes a secret rule about which card may come next.',
    'The others are Scientists: try cards, work out the rule, and empty your hand.',
    'The fewer cards you are left with, the more you score. The highest total wins.',
  ],
  sections: [
    {
      title: 'Deus and the rule',
      paragraphs: [
        'Everyone is Deus once, in seat order, unless the table chooses fewer rounds. The rule may depend only on the cards played rightly so far, including those earlier in the same play.',
        'Deus picks a rule from the catalogue or builds one, and their device then judges every play. Or Deus writes a rule in up to 300 characters and judges by hand. No other device can read the rule until the round ends, when it is shown to all.',
        'Deus announces the deck, unless the table has fixed it, whether wilds are in, and what the ranks are worth, with a remark of up to 120 characters for anything else. Each Scientist gets 14 cards, and a starter is turned up. Another deck is added whenever the stock runs out.',
        'Deus may give three hints of up to 140 characters, at any time. Each further hint costs Deus 2 points, and ten is the limit.',
      ],
    },
    {
      title: 'The cards',
      paragraphs: [
        'Two standard decks run from ace, 1, to king, 13. Their wilds are the jokers.',
        'The eight-suit deck has blue wands and strudels, green pounds and dollars, black maces and spears, and red daemons and stars. Above the ten come page, knave, monarch, nomic and suber, 11 to 15. It has four wilds.',
        'Under a catalogue or built rule a wild is always right, and the rule looks past it. The starter is never wild, and it stands in for the last card but one until there are two.',
      ],
    },
    {
      title: 'Your turn',
      paragraphs: [
        'Play one to four cards, in order. If every one is right they join the main line. If any is wrong they all go beneath it, and you draw two cards for each.',
        'Or call No Play and show your hand. If nothing fits, you swap it for a new hand four cards smaller, so with four or fewer you are out. If something fits, Deus plays one such card for you, and you draw five.',
      ],
    },
    {
      title: 'The Prophet',
      paragraphs: [
        'Think you know the rule? Declare yourself Prophet with your play, right or wrong. There must be no Prophet, you can’t have been one this round, and at least three Scientists must remain, counting you. You take office once Deus has judged that play, unless it emptied your hand or got you expelled.',
        'The Prophet sets their hand aside and calls every play right or wrong before Deus does. To call a No Play wrong, they pick a card from it that fits.',
        'One bad call or pick overthrows the Prophet, who draws five cards and is a Scientist again. The player is not penalised, and their cards go where they truly belong. A badly picked card stays in its hand, and nothing is played.',
      ],
    },
    {
      title: 'Sudden death',
      paragraphs: [
        'Every tenth card played is marked with a star. While there is a Prophet that count waits, and instead a ! marks the card that made them Prophet and every tenth after it. Wrong cards count, and the starter does not.',
        'After card 40, or card 30 under one Prophet, sudden death lasts for the rest of the round: a play that earns a penalty also expels you. You keep your hand, and it is scored.',
      ],
    },
    {
      title: 'Scoring',
      paragraphs: [
        'The round ends when someone is out of cards or no Scientist is left. You score the size of the largest hand less the size of yours, and 4 more for an empty hand.',
        'A Prophet still in office is the True Prophet, and adds 1 for each right play and 2 for each wrong play that they called, however many cards it had.',
        'Deus scores as much as the best player, but with a True Prophet no more than twice the cards played since they took office.',
        'After the last round the highest total wins the Scientist’s Handbook. A tie shares first place, with no trophy. Each place also earns prize points: 2 for each other player who did not finish higher, and none for last. The club’s ledger takes at most 8 for each player. There is no Referee to pay.',
      ],
    },
    {
      title: 'Errors',
      paragraphs: [
        'Once the rule is shown, each Scientist accepts the round or claims that Deus made an error. For a catalogue or built rule, the app says whether every verdict agreed with it.',
        'A claim counts as a yes, and everyone else votes, Deus too. If more than half the table says yes, Deus loses 20 points, once for the round. Bots say yes only when the app has found a wrong verdict.',
      ],
    },
    {
      title: 'Clocks and leaving',
      paragraphs: [
        'When time runs out, a Scientist plays a random card, a Prophet has called the play right, and a claim or vote is a no.',
        'Deus gets three clocks for each question. After the third the round ends and is scored, or is skipped with no score if there is no rule yet. A rule that is not shown within one clock stays secret.',
        'A bot replaces anyone who leaves. It plays one random card, and as Prophet calls everything right. The leaver may come back, or the host may give the seat to someone else.',
        'If Deus leaves, or their seat passes to someone who can’t judge by the rule, the round ends and is scored as it stands.',
      ],
    },
  ],
  credits:
    'Eleusis was invented by Robert Abbott. This version follows JT Traub’s adaptation for Ackanomic, with Randy Hall’s eight-suit deck. The catalogue of rules is model-written.',
};
