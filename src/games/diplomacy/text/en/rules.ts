import type { GameText } from '../../../../engine/text';

export const rules: GameText['rules'] = {
  gist: [
    'Hold 18 of Europe’s 34 supply centres after a Fall turn to win.',
    'Talk first, then everyone’s sealed orders are carried out at once.',
    'All units are equally strong, so you need support, and allies, to push anyone back.',
  ],
  sections: [
    {
      title: 'The year',
      paragraphs: [
        'Each power starts with a unit on each of its home centres, the provinces with a dot. A year has a Spring turn and a Fall turn, each followed by any retreats, and then a Winter for building and removing units.',
        'After the Fall retreats you own each centre that your units stand on. It stays yours, even empty, until another power stands on it after a Fall.',
        'Orders are sealed, from the host too. You can change yours until the phase closes, which it does when every power has sent its orders or the time is up.',
      ],
    },
    {
      title: 'Orders',
      paragraphs: [
        'A province has room for one unit. Armies go by land. Fleets go by sea and along coasts. Spain, Bulgaria and St Petersburg have two coasts each: a fleet is on one of them, and moves on from that one. Kiel, Denmark and Constantinople let fleets through, and armies can cross between Denmark and Sweden. Nobody enters Switzerland.',
        'Hold: the unit stays. Move: it tries to enter a neighbouring province.',
        'Support: the unit stays, and adds its strength to another unit’s move, or to a unit that is not moving. It must be able to reach that province itself, by any coast. The support counts only if the other unit does what it names.',
        'Convoy: a fleet in a sea carries an army from one coast to another, alone or in a chain of fleets. The army orders the move, and each fleet orders the convoy.',
      ],
    },
    {
      title: 'Who prevails',
      paragraphs: [
        'A unit’s strength is one, plus one for each support. A move succeeds only if it is stronger than every other move to that province, and than any unit that stays there. Equal forces bounce, and nobody moves. A unit that is overpowered where it stands is dislodged.',
        'Two units can’t swap places unless one goes by convoy: the stronger dislodges the other, and the loser has no effect on the province that the winner came from. Three or more can move round in a circle.',
        'A support is cut when its unit is attacked by another power from anywhere but the province that it is aimed at, and always when its unit is dislodged.',
        'You never dislodge your own unit, and your support never helps anyone else to. You can bounce your own units to keep a province empty.',
        'A convoy fails only if every route has lost a fleet, and the army then stays and has no effect. An army goes to a neighbouring province by sea only if its order says “via”, or one of your own fleets convoys it. If the orders make a paradox, the convoyed armies in it stay where they are.',
      ],
    },
    {
      title: 'Retreats and Winter',
      paragraphs: [
        'A dislodged unit retreats to an empty neighbouring province, or disbands. It can’t go where its attacker came from, unless that was by convoy, nor where others have just bounced. Units that retreat to the same province all disband.',
        'In Winter you may have as many units as centres. Build in empty home centres that you still own, or remove what is over.',
        'Without an order a unit holds, a dislodged one disbands, builds are waived, and the units farthest from home are removed: fleets first, and then by the alphabet. An invalid order is refused before it is sent.',
      ],
    },
    {
      title: 'Winning',
      paragraphs: [
        'A power with 18 centres after a Fall turn wins alone. A group that holds 18 between them may share the win, if each member claims it separately for that same group. Claims are public, can be withdrawn, and lapse at the next Fall’s count. Bots make none.',
        'If the table has set an end year, the most centres after that Fall wins, and a tie shares the win. Otherwise that happens in 2000.',
        'The winners split 8 points evenly, and what can’t be split is lost. A sole winner of a game that began with three or more takes the Golden Knife. Whoever wins, the host earns A$10 of play money as referee.',
      ],
    },
    {
      title: 'The table',
      paragraphs: [
        'Powers are drawn by lot, chosen in seat order, or given by sealed preference: first wishes first, with clashes settled by lot. Each kind of phase has its own clock, and choosing has the clock for moves.',
        'Press is talk between the powers. With full press you can write to one player or a group in the chat, and nobody else can read it. No promise is binding.',
        'The powers that no person has are played by bots, or are in civil disorder and give no orders. A latecomer takes the strongest power in disorder. The host can give a bot’s power to a watcher who has not played in this game.',
        'When a player resigns, the game pauses so that a replacement can be found: for three days if a clock is 12 hours or more, for three minutes with shorter clocks, and with none until the host carries on. Then a bot takes over. Whoever resigned can’t come back. An absent player’s stand-in plays only until they return. If the host is lost, the players elect another.',
      ],
    },
    {
      title: 'Typing orders',
      paragraphs: [
        'A Par-Bur. A Mar S A Par-Bur. A Mar S A Par. F Nth C A Lon-Bel. F StP(sc)-Bot. A Bur R Par. Build F Bre. Remove A Mos. Full names and the usual abbreviations work, in any case.',
        'In the chat, put all your orders after one / with semicolons between them, since each message replaces the last.',
      ],
    },
  ],
  credits:
    'Diplomacy is by Allan B. Calhamer, and its name is a trademark of its publisher, who has no part in this app. The Ackanomic rule is by Malenkai (Randy Hall). In place of Avalon Hill’s 1976 rules, orders are resolved as Lucas Kruijswijk’s Diplomacy Adjudicator Test Cases 2.4 prefer, with Simon Szykman’s rule for paradoxes. The map’s coastlines are from Natural Earth, which is in the public domain.',
};
