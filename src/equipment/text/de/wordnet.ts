export * from '../en/wordnet';
