import script from 'virtual:bot-worker';
import type { BotWorker } from '../../session/ports';

export function startWorker(onAnswer: (answer: unknown) => void, onFailure: () => void): BotWorker {
  const worker = new Worker(script, { type: 'module', name: 'bots' });
  worker.onmessage = ({ data }) => onAnswer(data);
  worker.onmessageerror = onFailure;
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure();
  };
  return {
    send: (puzzle) => worker.postMessage(puzzle),
    close() {
      worker.onmessage = worker.onmessageerror = worker.onerror = null;
      worker.terminate();
    },
  };
}
