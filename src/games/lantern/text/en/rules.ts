import type { GameText } from '../../../../engine/text';

export const rulesText: GameText['rules'] = {
  gist: [
    'Tell the next part of the tale, and bring one of your story cards into it.',
    'Interrupt when someone else’s passage mentions a card that you hold.',
    'Be the last to tell, with no cards in hand and no Loose Ends on the table, and you win.',
  ],
  sections: [
    {
      title: 'The tavern',
      paragraphs: [
        'One person is the Barkeep, who judges and cannot win. The others are Bards. The Barkeep picks who starts, and each Bard is dealt seven cards.',
        'The usual deck has 240 model-written story cards, and a table can write its own in the lobby. The Barkeep may replace it before the deal, and add to it at any time, up to 1,000 cards. An empty deck takes back the burned cards. If there are none, the Barkeep adds more or ends the tale.',
      ],
    },
    {
      title: 'Your turn',
      paragraphs: [
        'Write a passage and name a card. The thing on the card must really turn up or happen: talking about it is not enough. Some 150 to 300 words is a good length, but that is only advice.',
        'If the Barkeep verifies your play, it joins the tale, the card is burned, and you go again. If it is denied, the prose stays out, the card is burned, you draw two, and the turn moves clockwise. A denied play with no card costs only the turn.',
        'A play may be denied if it makes no sense, does not follow on, is against the spirit of the game, is far too long or short, leaves its card out, names no card though you hold some, or names no card and ties nothing off. The Barkeep’s word is final.',
        'You may pass instead. You draw a card, and may first burn one.',
      ],
    },
    {
      title: 'Loose Ends and Ales',
      paragraphs: [
        'When a card raises something that the tale must come back to, the Barkeep lays it on the table as a Loose End. Each one that your passage ties off is burned, and earns you an Ale, which comes with a FairPlay Award. Ales are the score shown, but they do not decide who wins.',
      ],
    },
    {
      title: 'Interrupting',
      paragraphs: [
        'If another Bard’s play mentions one of your cards, interrupt with it, before or after the verdict. You may have one interruption waiting at a time. The Barkeep rules on the play first, and should be lenient with you.',
        'If you succeed, your card is burned, it is your turn, and the Bard you interrupted draws a card. Nothing is struck from the tale.',
        'Name a card that you do not hold, and you draw one. If the play did not mention your card, it is burned and you draw two. If you are too late, it is burned and you draw one.',
        'You are too late if that play has already been interrupted with another card. Once a newer play has been tried, the Barkeep may also rule you too late, and a denied play can no longer be interrupted.',
      ],
    },
    {
      title: 'Winning',
      paragraphs: [
        'You win if you made the last successful play, hold no cards, and no Loose End or interruption is waiting. A Bard with no cards and no Loose Ends to tie may tell a closing passage to get there.',
        'First come last orders: each Bard with cards interrupts or lets the win stand, unless their time runs out or the Barkeep calls time. Then the winner may add an ending.',
        'The winner of a tale that three or more Bards started takes a Jade Grapefruit.',
        'If the host has set an ante, in play money, each Bard pays it on every joining, except the next one after going Under the Table. The winner takes the pot, and no trophy is made. With no winner, everyone keeps their ante.',
      ],
    },
    {
      title: 'Sleeping, coming and going',
      paragraphs: [
        'A Bard whose time runs out is asleep, and passes. The Barkeep may declare an absent Bard asleep at once. After three such turns running, the Barkeep may send them Under The Table, which empties their bench. They may climb back when one is free.',
        'Anyone may join while a bench is free, and draws seven cards. The Barkeep may choose their place until their first turn. Everyone who starts gets a bench. A leaver’s cards go back to the deck, and what they were attempting lapses.',
        'With fewer than two Bards the tale is suspended, and so is any play or interruption that awaits a ruling. It waits for an absent Barkeep’s rulings too, and ends if the Barkeep leaves or chooses to end it. A bot Barkeep ends a suspended tale at once, and judges plays only by looking for the card’s words.',
        'If the Barkeep’s own time runs out, the first Bard starts, a play is verified, an interruption is allowed, a sleeper goes Under The Table, and a tale that is suspended or out of cards ends with no winner.',
      ],
    },
    {
      title: 'Languages',
      paragraphs: [
        'Tell the tale in any language that your table shares. Each device shows the usual cards in its own, so their wording may differ a little, and the Barkeep should go by the meaning. Cards that players write are shown as written.',
        'A command typed in the chat needs a usual card’s English name. Bots write only English, and a bot Barkeep looks only for a card’s English words, so a tale in another language needs a person behind the bar.',
      ],
    },
    {
      title: 'Limits',
      paragraphs: [
        'A passage holds 40,000 characters, and the whole tale 120 kB: some 20,000 words of English, and fewer in other scripts. A full tale takes no more plays, and is the Barkeep’s to end.',
      ],
    },
    {
      title: 'As a duel',
      paragraphs: [
        'There are only two benches, whatever the house rules say. Nobody may join or stand in, though a Bard who is Under The Table may still climb back.',
      ],
    },
  ],
  credits: 'Ye Olde Rusty Lantern is rule 1250.18 of Ackanomic, by Mohammed (Jason Orendorff).',
};
