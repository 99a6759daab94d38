export * from '../en/story';
