export * from '../en/about';
