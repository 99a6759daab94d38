// The modules that scripts/equipment-plugin.js builds, one for each recipe in scripts/equipment/.

declare module 'virtual:equipment/official-words' {
  export const official: string;
}

declare module 'virtual:equipment/common-words' {
  export const everyday: string;
  export const common: string;
}

declare module 'virtual:equipment/definitions' {
  export const packed: string;
}

declare module 'virtual:equipment/word-links' {
  export const packed: string;
}
