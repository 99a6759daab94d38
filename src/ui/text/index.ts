// Every catalogue but the shell's. Only code that was loaded through `withText` may import this.
import { screenTexts } from './chosen';

export const {
  botsText,
  chatText,
  checksText,
  clubText,
  fairnessText,
  historyText,
  houseText,
  joinText,
  ledgerText,
  listNames,
  lobbyText,
  playText,
  replayText,
  seatsText,
  settingsText,
  sharingText,
  stakesText,
  tableRefusals,
  tableRulesText,
  transferText,
  trophyText,
  unknownRefusal,
  wordDeckFault,
} = screenTexts;
