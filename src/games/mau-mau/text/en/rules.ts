import type { GameText } from '../../../../engine/text';

export const rules: GameText['rules'] = {
  gist: [
    'On your turn, play a card of the same suit or rank as the top one. If you have none, draw.',
    'A seven makes the next player draw two, an eight skips them, a nine reverses, and a jack wishes for a suit.',
    'The first player with no cards left wins.',
  ],
  sections: [
    {
      title: 'The deal',
      paragraphs: [
        'From 2 to 28 can play, and a bot joins anyone who is alone. Everyone gets five cards, or whatever the table chooses from 3 to 12. One card is turned up, the rest are the stock, and the first seat starts.',
        'The game uses one 32-card Skat pack if that leaves a stock of at least ten cards, and two for each player. Otherwise it uses as many 52-card packs as that takes. If the table insists on one kind of pack, that kind is multiplied in the same way.',
        'A Skat pack can have German suits: acorns for clubs, leaves for spades and bells for diamonds. Its Unter (U) is the jack, and its Ober (O) the queen.',
      ],
    },
    {
      title: 'Your turn',
      paragraphs: [
        'If you hold a card that fits, you must play one. Otherwise draw a card. You may then play that card if it fits, or pass. You are asked either way, so nobody learns whether it fitted.',
        'When the stock runs out, all the discards but the top one are shuffled into a new one. If there are still too few, you draw what there is and your turn ends.',
        'There is no need to call “Mau” for your last card: the table shows it for you.',
        'The winner of a game that three or more started takes a Jade Grapefruit.',
      ],
    },
    {
      title: 'Special cards',
      paragraphs: [
        'Seven: the next player draws two, which ends their turn. They may play a seven of their own instead, and then the next player faces four, and so on. No other card answers a seven, not even a jack. A table can allow playing after a penalty (ln7): you may then play any card that fits, or pass.',
        'Eight: the next player misses their turn, and can’t answer it.',
        'Nine: play changes direction, if there are three or more players.',
        'Jack: it goes on any card but a jack, and you wish for a suit. The next card must be of that suit, and not a jack. The wish stands until someone plays a card.',
        'The card that is turned up at the start has no power, though no jack may go on an opening jack. A special card wins at once if it is your last.',
        'A table can give each power to another rank, or switch it off. The ranks must differ and be in the pack: a power whose rank an earlier one has, or that a chosen Skat pack lacks, is off. With the automatic pack, a rank below seven brings in the 52 cards.',
      ],
    },
    {
      title: 'Coming and going',
      paragraphs: [
        'The host can start at once, or count down for one to five minutes while people sit down. The host can also stop a game, which then has no result.',
        'If the table allows latecomers, each gets a full hand and sits last. Another pack goes under the stock when the table needs it.',
        'Unless autoplay is off, you can let a bot play for you for a while. A bot also takes over if you leave. Where latecomers are allowed, you can come back to those cards.',
        'If your time runs out, you draw or pass where you may. Otherwise your first card that fits is played, a jack last of all, and a wish goes to your longest suit.',
      ],
    },
    {
      title: 'Bots and tips',
      paragraphs: [
        'A bot of level 0 plays at random. At level 1 it never misses a chance to play, at 2 it saves its jacks and plans its suits, at 3 it times its special cards and remembers which suit you lacked, and at 4 it guesses at your cards and plays each choice out. An easy bot is level 1, a medium one 3 (or 2, if the table sets that) and a hard one 4. Hints, or tips, come from level 4 if they are on.',
      ],
    },
    {
      title: 'Playing by chat',
      paragraphs: [
        'The German commands need no slash: spielen karo 9, ziehen, wunsch herz, weiter, karten and tipp. On your turn their first letters will do, and so will a card alone with its suit spelt out, such as karo 9, or a suit when you are to wish. Anything else is talk. Before a game, ja takes a seat.',
      ],
    },
  ],
  credits:
    'Mau-Mau is a traditional German game. These are the house rules and commands of the Maumau IRC bot, from its author’s German manual.',
};
