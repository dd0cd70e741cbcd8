# The present, the past and the future, without a date.

@group present
now :: REF :: present   # now => PRESENT_REF
right now | just now | rn | atm :: REF :: present   # right now => PRESENT_REF
currently | presently :: REF :: present   # currently => PRESENT_REF
current :: REF :: present   # current => PRESENT_REF
nowadays | these days | today :: REF :: present   # nowadays => PRESENT_REF
[the] present | [the] present [-] {day|time} | modern [-] day :: REF :: present   # present => PRESENT_REF
to date | the moment | this {moment|time|point} | the time being :: REF :: present   # to date => PRESENT_REF

@group past
recently | more recently | most recently | lately :: REF :: past   # recently => PAST_REF
recent :: REF :: past   # recent => PAST_REF
the [recent|distant] past :: REF :: past   # the past => PAST_REF
past :: REF :: past   # past => PAST_REF
previously | formerly :: REF :: past   # previously => PAST_REF
former :: REF :: past   # former => PAST_REF
long ago | the other day | {the|that} time :: REF :: past   # long ago => PAST_REF

@group future
the [near|distant|foreseeable|immediate] future | near future :: REF :: future   # the future => FUTURE_REF
future :: REF :: future   # future => FUTURE_REF
soon | shortly | asap | as soon as possible :: REF :: future   # soon => FUTURE_REF
someday | some day | one day | a later date | the {near|short|long} term :: REF :: future   # someday => FUTURE_REF
