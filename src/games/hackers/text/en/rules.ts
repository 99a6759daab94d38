import type { GameText } from '../../../../engine/text';
import { baudOf, CARDS, valueOf, type Baud } from '../../cards';
import { cards, effectOf } from './cards';

const cardsAt = (baud: Baud): GameText['rules']['sections'][number] => ({
  title: `The ${baud} baud cards`,
  paragraphs: CARDS.filter((card) => baudOf(card) === baud).map(
    (card) => `${cards[card].name}, worth ${valueOf(card)}. ${effectOf(card)}`,
  ),
});

export const rules: GameText['rules'] = {
  gist: [
    'Each turn, put a card in your FILES, which hold three. Then draw, and pass a card each way.',
    'A Virus, a Worm or an empty DECK means HACK THE PLANET: one more turn each.',
    'Whoever then has the most valuable FILES wins.',
  ],
  sections: [
    {
      title: 'Setting up',
      paragraphs: [
        'Three or four play, with 20 cards. Each card has a value, and a speed of 300, 1200 or 2400 baud that other cards refer to.',
        'The first seat starts, and in a rematch that is the winner. They choose one of the four 300 Hackers to sit the game out, by custom Cereal. They are then dealt three cards, the player on their right one, and the others two.',
        'The rest is the DECK, with one card face up beside it in the SNOOP space. That space is refilled at once whenever the DECK has a card. To return a card is to put it at the bottom of the DECK.',
      ],
    },
    {
      title: 'Your turn',
      paragraphs: [
        '1. File a card from your hand, and do what it says. You must if you can, and otherwise skip this step. When the effect is over, return cards of your choice until your FILES hold no more than three.',
        '2. Draw the top card of the DECK, or take the SNOOP card. With an empty DECK you take the SNOOP card, and with neither you take nothing.',
        '3. Pass one card to the player on your left and one to the player on your right, unseen. A lone card goes to the left.',
        '4. Return cards from your hand until you hold only one. Play then moves to the left.',
      ],
    },
    {
      title: 'How effects work',
      paragraphs: [
        'A “when filed” effect fires only for a card that comes from your hand, as the second card of Media Icons does. Stolen and swapped cards don’t fire, nor does the card that a Virus or Worm draws. “While filed” effects hold however the card arrived.',
        'A card that draws takes what there is from the DECK, and never from SNOOP. Phone Tap applies to those draws as well as to your turn’s own.',
        'When another player’s 1200 Hacker, Diskette or Scapegoat is about to take something of yours, you may return a filed 300 Hacker instead. That shields you alone. Players decide in turn, going to the left.',
      ],
    },
    {
      title: 'HACK THE PLANET',
      paragraphs: [
        'When the DECK runs out, or a Virus or Worm says so, the player on turn calls HACK THE PLANET. It happens only once, and can’t be shielded. Everyone else answers, by tapping the banner or typing the words in the chat. Silence costs nothing, except being known as a lamer.',
        'The caller finishes their turn. Then everyone takes one more, the caller last, and the highest total in FILES wins. A tie has no winner, and calls for a rematch.',
        'The game also ends after 60 turns in all, since three players might otherwise never empty the DECK.',
        'A sole winner of a game that three or more started takes a Jade Grapefruit.',
      ],
    },
    cardsAt(300),
    cardsAt(1200),
    cardsAt(2400),
    {
      title: 'Variants',
      paragraphs: [
        'Open Source: everyone’s hand lies face up.',
        'Encrypted: cards are filed face down, though SNOOP stays face up. A card is turned up when its effect is used, and all are at HACK THE PLANET. Until then, the scores that others see count only face-up cards. So as to give nothing away, you are asked about a shield whenever the others can’t rule one out, even if you have none.',
      ],
    },
    {
      title: 'Clocks and empty seats',
      paragraphs: [
        'If the table plays with a clock and your time runs out, a move is made for you: it files your highest card, draws from the top, parts with your lowest cards and uses no shield.',
        'Bots play the empty seats, and the seat of anyone who leaves.',
      ],
    },
  ],
  credits:
    'Hackers is by B4UDW3RK5 (2022), who released it under the Unlicense. The wording and pictures here are our own, as are the Hackers’ handles other than Cereal, and our rulings where the manual is silent.',
};
