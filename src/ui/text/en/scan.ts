import type { CameraFailure } from '../../join/camera';

export const scanText = {
  open: 'Scan a QR code',
  aim: 'Point the camera at the QR code on your host’s screen.',
  foreign: 'That isn’t a Parlour invitation. Ask your host to tap “QR code”.',
  typeInstead: 'Type the code',
  failures: {
    refused:
      'Parlour isn’t allowed to use the camera. You can allow it in your browser’s or phone’s settings.',
    missing: 'No camera was found on this device.',
    insecure:
      'The browser allows the camera only at an https address. Your phone’s camera app can read the code.',
    busy: 'The camera isn’t responding. Another app may be using it.',
    reader: 'The scanner didn’t load. Check your connection, and open Parlour again.',
  } satisfies Record<CameraFailure, string>,
};
