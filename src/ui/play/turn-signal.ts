import { platform } from '../app/platform';

const NOTES = [659, 988];
const NOTE_GAP = 0.11;
const NOTE_LENGTH = 0.45;

let audio: AudioContext | undefined;

/** Browsers only let sound begin from a tap, so this is called on each one. */
export function allowSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

function strike(context: AudioContext, frequency: number, start: number): void {
  const tone = new OscillatorNode(context, { frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.12, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + NOTE_LENGTH);
}

/** A soft two-note chime, and a buzz where there is one. */
export function signalTurn(): void {
  if (!audio) return;
  platform.vibrate?.(40);
  // Notes put to a suspended context would all sound together when it woke.
  if (audio.state !== 'running') return;
  for (const [index, frequency] of NOTES.entries())
    strike(audio, frequency, audio.currentTime + index * NOTE_GAP);
}
