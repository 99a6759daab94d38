import { emblemUrl } from '../../games/emblems';
import { cleanText } from '../../session/names';
import type { MatchSummary } from '../../session/records';
import { standingOf } from '../fairness/standing';
import { headlineOf } from '../history/headline';
import { isScored, rank, type Place } from '../parts/ranking';
import { gameName, homeText } from '../text/chosen';
import { fairnessText, historyText, sharingText } from '../text';
import { Easel, type Lettering } from './easel';

const text = sharingText.picture;

const WIDTH = 1080;
const MARGIN = 84;
const INNER = WIDTH - 2 * MARGIN;
const HEAD = 540;
const FOOT = 150;
const PADDING = 18;
const MOST_IN_ONE_COLUMN = 8;
/** Phones refuse a canvas that is very tall. */
const MOST_PLACES = 60;
/** What lies on the felt keeps its colours in both themes. */
const INK = 'on-seat';
const CROWN = 'M0 3 6 9 12 0 18 9 24 3 21 17H3Z M3 19H21V22H3Z';

function drawFelt(easel: Easel): void {
  const { pen, height } = easel;
  const light = pen.createRadialGradient(WIDTH / 2, 260, 60, WIDTH / 2, 360, height * 0.85);
  light.addColorStop(0, easel.colour('felt'));
  light.addColorStop(1, easel.colour('felt-deep'));
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeStyle = easel.colour('brass');
  for (const [inset, lineWidth] of [
    [26, 5],
    [38, 1.5],
  ] as const) {
    pen.lineWidth = lineWidth;
    pen.beginPath();
    pen.roundRect(inset, inset, WIDTH - 2 * inset, height - 2 * inset, 62 - inset);
    pen.stroke();
  }
}

async function drawEmblem({ pen }: Easel, game: string): Promise<void> {
  const emblem = Object.assign(new Image(), { src: emblemUrl(game) ?? '' });
  try {
    await emblem.decode();
    pen.drawImage(emblem, WIDTH / 2 - 85, 84, 170, 170);
  } catch {
    // The result is worth sharing without it.
  }
}

function drawHead(easel: Easel, match: MatchSummary): void {
  const middle = WIDTH / 2;
  const title = gameName(match.game);
  easel.write(title, { size: 62, colour: 'on-felt', align: 'center' }, [middle, 310], INNER);
  const small: Lettering = { size: 28, colour: 'on-felt-soft', face: 'body', align: 'center' };
  easel.write(historyText.date(match.startedAt), small, [middle, 370], INNER);

  const large: Lettering = { size: 72, colour: 'brass-light', align: 'center' };
  const headline = headlineOf(match);
  const crowded = match.winners.length > 1 && !easel.fits(headline, large, INNER);
  easel.write(crowded ? text.sharedWin(match.winners.length) : headline, large, [middle, 462], INNER);
}

interface Row {
  x: number;
  y: number;
  width: number;
  height: number;
}

function drawPlace(easel: Easel, { name, bot, score, won }: Place, scored: boolean, row: Row): void {
  const { pen } = easel;
  const { x, y, width, height } = row;
  const size = height * 0.48;
  const middle = y + height / 2 + 2;
  const inset = height * 0.26;
  pen.globalAlpha = won ? 1 : 0.22;
  easel.box(won ? 'brass-light' : 'card-edge', [x, y + 3, width, height - 6], 16);
  pen.globalAlpha = 1;

  let right = x + width - inset;
  if (scored)
    right -= easel.write(String(score), { size, colour: INK, align: 'right' }, [right, middle]) + inset;
  if (won) {
    const scale = size / 28;
    right -= 24 * scale;
    pen.setTransform(scale, 0, 0, scale, right, middle - 13 * scale);
    pen.fillStyle = easel.colour('brass-deep');
    pen.fill(new Path2D(CROWN));
    pen.resetTransform();
    right -= inset;
  }

  const tag: Lettering = { size: size * 0.55, colour: 'court-line', face: 'body' };
  const left = x + inset;
  const room = right - left - (bot ? easel.measure(text.bot, tag) + inset / 2 : 0);
  const used = easel.writeName(name, { size, colour: INK }, [left, middle], room);
  if (bot) easel.write(text.bot, tag, [left + used + inset / 2, middle + 3]);
}

function drawFoot(easel: Easel, { verdict, dealt }: MatchSummary, unlisted: number): void {
  const y = easel.height - 92;
  const small: Lettering = { size: 28, colour: 'on-felt-soft', face: 'body' };
  easel.write(homeText.appName, { size: 42, colour: 'brass' }, [MARGIN, y]);
  if (unlisted > 0) easel.write(text.more(unlisted), { ...small, align: 'center' }, [WIDTH / 2, y - 34]);
  const { label } = fairnessText.standing(standingOf(verdict, false), dealt);
  easel.write(label, { ...small, align: 'right' }, [WIDTH - MARGIN, y], INNER / 2);
}

/** A match's result as a PNG, which is as tall as its players need. */
export async function resultPicture(stored: MatchSummary): Promise<Blob> {
  const players = stored.players.map((player) => ({ ...player, name: cleanText(player.name) }));
  const match = { ...stored, players };
  const ranked = rank(match);
  const places = ranked.slice(0, MOST_PLACES);
  const columns = places.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const rows = Math.ceil(places.length / columns);
  const height = columns === 1 ? 96 : 72;
  const width = (INNER - PADDING) / columns - PADDING;
  const card = rows * height + 2 * PADDING - 6;

  const easel = new Easel(WIDTH, HEAD + card + FOOT);
  await easel.loadFaces([homeText.appName, ...players.map(({ name }) => name)].join());
  drawFelt(easel);
  await drawEmblem(easel, match.game);
  drawHead(easel, match);
  easel.box('card', [MARGIN, HEAD, INNER, card], 30);
  for (const [index, place] of places.entries()) {
    const x = MARGIN + PADDING + Math.floor(index / rows) * (width + PADDING);
    const y = HEAD + PADDING - 3 + (index % rows) * height;
    drawPlace(easel, place, isScored(match), { x, y, width, height });
  }
  drawFoot(easel, match, ranked.length - places.length);
  return easel.toPng();
}
