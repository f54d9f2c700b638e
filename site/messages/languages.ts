/** The build fills this in, with one entry for each language file in this folder. */
declare const SITE_LANGUAGES: [tag: string, ownName: string][];

/** The site's languages, each under its own name, as options for a menu. */
export const siteLanguages = (): [tag: string, ownName: string][] => SITE_LANGUAGES;
