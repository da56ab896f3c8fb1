label: Tables with text, many levels, dates and gaps
overrides:
  - dataset=clothing_reviews,cefr_sentences,birdstrikes,nonvoters,fireman
  - method=auto,ordinal_boosting,pom,median
  - metric=rps,mae
  - tune_metric=rps
