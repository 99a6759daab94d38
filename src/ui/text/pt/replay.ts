import { figure } from '../../../equipment/text/pt/grammar';
import type * as english from '../en/replay';
import { isolate } from '../isolate';
import { happenings } from './happenings';

export const replayText: typeof english.replayText = {
  title: 'Replay',
  loading: 'Preparando o replay',
  viewpoint: {
    label: 'Ponto de vista',
    watcher: 'Como espectador',
    open: 'Cartas abertas',
    seat: (name) => `Como ${isolate(name)}`,
  },
  nothingHidden: 'Nada para revelar agora.',
  previous: 'Voltar um passo',
  next: 'Avançar um passo',
  play: 'Reproduzir',
  pause: 'Pausar',
  again: 'Reproduzir do início',
  position: 'Posição na partida',
  place: (step, last) => `${step} / ${last}`,
  placeInWords: (step, last) => `Passo ${step} de ${last}`,
  speed: (speed) => `${figure(speed)}×`,
  speedLabel: (speed) => `Velocidade: ${figure(speed)}×`,
  moves: 'Todas as jogadas',
  noMoves: 'Não há jogadas salvas desta partida.',
  move(name, move) {
    const happening = happenings.get(move);
    return happening ? `${name} ${happening}.` : `${name}: ${move}`;
  },
  wrote: (name) => `${name} escreve algo em segredo.`,
  noPlaying: 'Isto é um replay, então não dá para jogar.',
  begins: 'A partida começa.',
  goesOn: 'O jogo segue.',
  boardFailed: 'A mesa não consegue mostrar este passo, então aqui estão as jogadas.',
  unavailable: {
    missing:
      'Esta partida não pode ser mostrada na mesa: nenhum replay foi salvo, e esta versão não consegue criar um a partir do registro. Aqui estão as jogadas.',
    damaged:
      'O replay desta partida está danificado, e esta versão não consegue refazê-lo. Aqui estão as jogadas.',
    newer: 'Este replay precisa de uma versão mais nova do Parlour. Aqui estão as jogadas.',
    unfinished: 'O replay fica disponível quando a partida termina.',
  },
  notFound: { title: 'Partida não encontrada', advice: 'Ela não está salva neste aparelho.' },
};
