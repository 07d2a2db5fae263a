/** Stands in for the command's list of installed studies. */
export const STUDY_NAMES = ['buckets'];
export const loadStudy = async () => (await import('./study.mjs')).default;
export const findStudy = async (name) => (name === 'buckets' ? loadStudy() : undefined);
export { loadStudy as studyToRun, findStudy as studyOfRun };
