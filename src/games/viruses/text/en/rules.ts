import type { GameText } from '../../../../engine/text';

export const rules: GameText['rules'] = {
  gist: [
    'Each turn everyone secretly changes one cell. Then cells are born and die, as in Conway’s Life.',
    'Whoever’s virus then infects the most cells scores a point. A tie scores nothing.',
    'The first to 10 points wins, and so does the last player left.',
  ],
  sections: [
    {
      title: 'The grid',
      paragraphs: [
        'Two to twenty play. A square is empty or holds a cell. A cell is clean, and grey, or infected by one player’s virus, and shows that player’s colour and letter.',
        'The game starts with 20 cells scattered over 10 by 10 squares, one of them infected for each player. With more than ten players there are two cells and at least ten squares for each.',
        'The grid has no edge, but you can only move inside the active area, which is what the board shows: the smallest rectangle that leaves two empty rings around all the cells. It is redrawn after every generation. A square is named by its column and then its row, such as 3,-1, and keeps its name.',
      ],
    },
    {
      title: 'Your move',
      paragraphs: [
        'Place: tap an empty square to put a new cell of yours there. Infect: tap a clean cell to make it yours.',
        'Or tap a cell of your own. Step moves it to an empty square beside it, diagonals included. Destroy removes it. Uninfect makes it clean. You may also pass.',
        'In your first turn you may make up to three moves, all of them Place or Infect, and on different squares. You confirm them together.',
        'Moves stay secret until everyone has moved, and can’t be changed once confirmed. Each is judged against the grid as it was when the turn began, so you can’t use a square that someone else is leaving.',
        'Moves conflict if they place or step into the same square, or infect the same cell. None of them happens, and a cell that was stepping stays where it was.',
      ],
    },
    {
      title: 'A generation',
      paragraphs: [
        'After the moves, every square looks at the eight around it, all at once. A cell with two or three neighbours survives. With fewer it dies alone, and with more it dies of crowding.',
        'An empty square with exactly three neighbours gets a new cell. It is infected if those three carry exactly one virus between them, even on just one cell. If they carry none, or more than one, it is clean.',
        'So a row of A, clean, clean turns into a column of A, clean, A. A row of A, A, B turns into a column of clean, A, clean.',
        'If every cell dies, as two cells on their own do, a clean block of four is put in the middle.',
        'Preview shows the next generation as it would be with your move and nobody else’s: faded cells would die, and small dashed ones be born. Tap a rival’s cell to see why.',
      ],
    },
    {
      title: 'Scoring and winning',
      paragraphs: [
        'A turn ends in this order: the moves, the generation, the new active area, the point, the win, and genocide.',
        'The player with the most infected cells scores a point, unless that is a tie. Ten points win.',
        'Genocide: from the end of turn 11, a player with no cells is out, unless nobody has any. Until then you can always place or infect your way back.',
        'The last player left wins. If the last few go at once, one of them is drawn by lot.',
        'After 100 turns, the player still in with the most points wins, or of those the one with the most cells. If that is tied too, they share the win. A single winner of a game that three or more started gets the trophy. The host earns A$10 of play money as referee.',
      ],
    },
    {
      title: 'Joining and leaving',
      paragraphs: [
        'Anyone who has not yet played in this game may join during the first ten turns, and gets the three opening moves. If they arrive too late in a turn to move, their first turn is the next one. A game has twenty seats in all, counting those that were left.',
        'If you leave, your virus stays on the grid, but does not compete for the point. At any stage of the game a newcomer may join to take it over. Its cells become theirs, its points do not, and they get one ordinary move instead of the opening three.',
        'If nobody has taken it by the end of the turn after you left, its cells become clean just before that turn’s moves. It is kept longer only while a newcomer is deciding.',
      ],
    },
    {
      title: 'Running out of time',
      paragraphs: [
        'The clock is off unless the table chooses a pace. If your time runs out, you pass. A newcomer who does not choose in time starts a new virus, or after turn 10 takes over the first on offer.',
        'The app does the referee’s work. Between devices, a move stays sealed even from the host. On a shared device, players take turns behind the curtain.',
      ],
    },
    {
      title: 'As a duel',
      paragraphs: [
        'Nobody may join, not even to take over a virus that was left, and nobody may stand in for a player.',
      ],
    },
  ],
  credits:
    'From rule 1250.16 of Ackanomic, written by /dev/joe (Joseph DeVincentis), and built on John Conway’s Game of Life.',
};
