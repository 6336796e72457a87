/** A file of a GitHub repository, pinned to one commit and to its contents. */
export interface UpstreamFile {
  repository: string;
  commit: string;
  path: string;
  sha256: string;
}

/** Ko, Durrett and Li (2019). */
const KO = {
  repository: 'wjko2/Domain-Agnostic-Sentence-Specificity-Prediction',
  commit: '36f8e835e9dc6087d5b6763accf302db175947b1',
};
/** A part of the Yelp Open Dataset, to which Yelp's terms apply. */
const YELP = {
  repository: 'VarunTewari01/NLP_Datasets',
  commit: 'bfa25094462fbbd089b166f9fa3e2c4935c37a74',
};
/** Gao, Zhong, Preoţiuc-Pietro and Li (2019). */
const GAO = {
  repository: 'cs329yangzhong/specificityTwitter',
  commit: '691b8f50686d02b14018247d0dc74ee4bbed2e29',
};
/** A copy of the Glasgow Norms (Scott et al. 2019). */
const GLASGOW = {
  repository: 'bodowinter/size_sound_symbolism',
  commit: 'f87b8d08aead13a106d8e0c351f6714315203a3d',
};

export const UPSTREAM = {
  newsTexts: {
    ...KO,
    path: 'dataset/data/data.txt',
    sha256: '7a5b7254754d387191d7036b1bfa91895de83784e2075dfd113727ad948d7e14',
  },
  newsLabels: {
    ...KO,
    path: 'dataset/data/label.txt',
    sha256: '6c93cfe13385cb8ba9aee523903b6aab5c84332e51175c731cdc484c501d8484',
  },
  twitterTexts: {
    ...KO,
    path: 'dataset/data/twitters.txt',
    sha256: '6fff155d8313eadaf03de30d9c9986c74430fd7785f9555ceb61fe4345984dea',
  },
  twitterRatings: {
    ...KO,
    path: 'dataset/data/twitterv.txt',
    sha256: '393daae137d1a04312ef8c71a0b9b6a3ed920b64c7c1d8a9d4920cadb545be33',
  },
  twitterUnlabelled: {
    ...KO,
    path: 'dataset/data/twitteru.txt',
    sha256: 'ab1b1a25d636f5fc91eef31b23dd57c7f2e997503af25d9094b6e10fc99ff403',
  },
  yelpTexts: {
    ...KO,
    path: 'dataset/data/yelps.txt',
    sha256: 'fdb519e84b85065416098e499a709b780f33a4a0b9ddaa293a6531fc269666b3',
  },
  yelpRatings: {
    ...KO,
    path: 'dataset/data/yelpv.txt',
    sha256: '8e2a958a8f86c881046a5ec02c78a15e946d578bfea721555d978347cc00379f',
  },
  movieTexts: {
    ...KO,
    path: 'dataset/data/movies.txt',
    sha256: '32502bfac5169c2c71bc77ae9451ae04ad62c1725cdd2f6939406ab9152f8811',
  },
  movieRatings: {
    ...KO,
    path: 'dataset/data/moviev.txt',
    sha256: '1265def85fafe1429a4d36b6f51ce36c99107c2def3db490062ea3e8d91e55ba',
  },
  movieUnlabelled: {
    ...KO,
    path: 'dataset/data/movieu.txt',
    sha256: 'b01025db8961a4da9ad05b720392e93ead9fed96e9db70314374a0e3e74b9fa7',
  },
  yelpReviews: {
    ...YELP,
    path: 'yelp_reviews.csv',
    sha256: '96e4093114e0774a2a32416a1928b26a39e3818dee3343dba24f0b13b11e0569',
  },
  tweetsTrain: {
    ...GAO,
    path: 'data/cleaned_data_train.tsv',
    sha256: '6691937e1c9e072a2f95058ccb239d26fece0a70f6a0b7106c9dcf4691a05b47',
  },
  tweetsValidation: {
    ...GAO,
    path: 'data/cleaned_data_val.tsv',
    sha256: '929cd855a9d21b7324ab645399d15fc2ccf2a5dc2e2f51751e62ec9a29877ca3',
  },
  wordNorms: {
    ...GLASGOW,
    path: 'data/glasgow_norms.csv',
    sha256: '1f04f1b521e36927a7f77760d813f5d6ac5b6a432dfc6f8b996ab4ba308d01ba',
  },
} satisfies Record<string, UpstreamFile>;
