import type { Request } from '../../core/api';

/** What has been typed and chosen in the Search view. It is kept while another view is shown. */
export class SearchForm {
  text = $state('');
  matchesCase = $state(false);
  isWholeWord = $state(false);
  isRegex = $state(false);
  files = $state('');
  replacement = $state('');
  showsFilter = $state(false);
  showsReplace = $state(false);

  get isEmpty(): boolean {
    return this.text.trim() === '';
  }

  get request(): Request<'search'> {
    const { text, matchesCase, isWholeWord, isRegex } = this;
    return { text, matchesCase, isWholeWord, isRegex, files: this.showsFilter ? this.files : '' };
  }
}
