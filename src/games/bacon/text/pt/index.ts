import { at } from '../../../../engine/lists';
import { isolated } from '../../../../equipment/lettering';
import { list } from '../../../../equipment/text/pt/grammar';
import { actorOf, MOST_LINKS, NAME_LIMIT, rivalOf, ROUND_POINTS } from '../../chains';
import type { Answer } from '../../shapes';
import type * as english from '../en/index';
import { board, links } from './board';
import { rulesText } from './rules';

const SUBJECTS = { actor: 'A escolha', chain: 'A corrente' };
const VERDICTS = { stands: 'vale', falls: 'foi rejeitada', lapsed: 'vale, pois a decisão não veio a tempo' };
const ANSWERS: Record<Answer | 'pass', string> = {
  accept: 'Aceite.',
  object: 'Alegue que o nome é obscuro demais.',
  challenge: 'Conteste a corrente.',
  allow: 'Deixe valer.',
  reject: 'Rejeite.',
  pass: 'Passe: a lista de filmes não tem corrente para esses dois nomes.',
};

export const text: typeof english.text = {
  board,
  ask({ phase, round, viewer, judge, pending }) {
    switch (phase) {
      case 'naming':
        return round.setAside.length > 0 ? 'Escolha outro nome' : 'Escolha um ator ou atriz';
      case 'objecting':
        return `${isolated(actorOf(round, rivalOf(viewer ?? 0)))} é uma escolha justa?`;
      case 'ruling':
        return `${isolated(actorOf(round, at(pending, 0)))} é um nome obscuro?`;
      case 'chaining':
        return 'Ligue os dois nomes';
      case 'challenging':
        return 'Você acredita na corrente rival?';
      case 'checking':
        return viewer === judge ? 'A corrente contestada vale?' : 'Contestaram: sua corrente vale?';
      case 'over':
        return 'A partida acabou';
    }
  },
  announce(event, nameOf) {
    switch (event.type) {
      case 'named':
        return `${list(event.actors.map((actor, seat) => `${nameOf(seat)} escolheu ${isolated(actor)}`))}.`;
      case 'nameAgain':
        return 'Os dois lados escolhem outro nome.';
      case 'disputed':
        return `${nameOf(event.by)} ${event.what === 'actor' ? 'fez objeção ao nome' : 'contestou a corrente'}.`;
      case 'ruled':
        return `${SUBJECTS[event.what]} de ${nameOf(event.owner)} ${VERDICTS[event.verdict]}.`;
      case 'posted':
        return `${list(event.links.map((count, seat) => `${nameOf(seat)} ${count === null ? 'não enviou corrente' : `enviou ${links(count)}`}`))}.`;
      case 'scored':
        return event.winner === null
          ? 'A rodada empatou.'
          : `${nameOf(event.winner)} venceu a rodada e ganha ${ROUND_POINTS} pontos.`;
      case 'left':
        return `${nameOf(event.seat)} saiu da partida.`;
    }
  },
  advise(move) {
    if (move.type === 'name') return `Escolha ${isolated(move.actor)}.`;
    return move.type === 'chain'
      ? `Ligue assim: ${move.chain.map(isolated).join(' → ')}.`
      : ANSWERS[move.type];
  },
  refusals: {
    notNow: () => 'Não é isso que se pede de você agora.',
    noName: () => 'Falta um nome ou título.',
    nameTooLong: () => `Um nome ou título pode ter no máximo ${NAME_LIMIT} caracteres.`,
    setAside: () => 'Esse nome já saiu nesta rodada. Escolha outro.',
    brokenChain: () => 'Uma corrente é artista > filme > artista, e assim por diante.',
    chainTooLong: () => `Uma corrente pode ter no máximo ${MOST_LINKS} elos.`,
    wrongEnds: () => 'A corrente precisa começar com um dos nomes escolhidos e terminar com o outro.',
  },
  options: { target: { label: 'Pontos para vencer' } },
  commands: [
    { example: '/name Linda Hamilton', meaning: 'Lacrar seu ator ou atriz' },
    { example: '/accept', meaning: 'Aceitar o nome ou a corrente rival' },
    { example: '/object', meaning: 'Alegar que o nome rival é obscuro demais' },
    { example: '/chain Tom Hanks > Apollo 13 > Kevin Bacon', meaning: 'Lacrar sua corrente' },
    { example: '/pass', meaning: 'Não enviar corrente' },
    { example: '/challenge', meaning: 'Dizer que a corrente rival é falsa' },
    { example: '/allow', meaning: 'Decidir que o nome ou a corrente vale' },
    { example: '/reject', meaning: 'Decidir contra o nome ou a corrente' },
  ],
  leaving: 'Quem joga e sai perde na hora. Se o juiz sai, os dois lados resolvem as disputas entre si.',
  rules: rulesText,
};
