- id: road_to_the_keep
  name:
    ar: الباب المكسور
    en: The Broken Gate
  summary:
    ar: ابلغ باب الحصن، ثم قابل رُبى.
    en: Reach the keep’s gate, then meet Ruba.
  level: 22
  after: [clear_the_quarry]
  giver: foreman
  taker: scout
  offer:
    - ar: سبقتك رُبى إلى الحصن. انظر بعينك ما فعلوه ببابه، ثم اسمع منها.
      en: Ruba went ahead to the keep. See for yourself what they did to its gate, then hear her out.
  thanks:
    - ar: رأيتَه إذن. وجدتُ دربًا غربيًا إلى المرسى، إن احتجتَ إلى السوق.
      en: So you have seen it. I found a west path to the harbour, should you need the bazaar.
  goals:
    - { kind: reach, place: broken_gate }
  rewards:
    exp: 3000
    gold: 1500
    items:
      - { item: guard_helm }

- id: restless_dead
  name:
    ar: موتى لا ينامون
    en: The Restless Dead
  summary:
    ar: أرِح حرس الحصن الذين أقامهم ملك الرماد.
    en: Give rest to the keep’s guards, whom the Ash King has raised.
  level: 23
  after: [road_to_the_keep]
  giver: scout
  offer:
    - ar: كانوا حرسنا، وأقامهم من قبورهم ليحرسوه. لا تتردّد، فأنت تريحهم.
      en: "They were our guards. He raised them to guard him. Do not hold back: you are giving them rest."
  thanks:
    - ar: ليناموا بسلام. هذا درع قائدهم، وهو بك أولى.
      en: May they sleep well. This was their captain’s armour. It should be yours.
  goals:
    - { kind: kill, card: bone_guard, count: 10 }
    - { kind: kill, card: bone_archer, count: 6 }
  rewards:
    exp: 2200
    gold: 1500
    items:
      - { item: captain_plate }

- id: three_names
  name:
    ar: ثلاثة أسماء
    en: Three Names
  summary:
    ar: اقرأ النقوش في ثلاثة مواضع من الحصن، ثم عُد إلى الحكيم.
    en: Read the runes at three places in the keep, then go to the sage.
  level: 24
  after: [restless_dead]
  giver: scout
  taker: sage
  offer:
    - ar: "في الحصن نقوش لا أفهمها: عند القبور، وفي الساحة الغربية، وفي الرواق. انسخها للحكيم."
      en: "There are runes in the keep that I cannot read: by the graves, in the west court and in the colonnade. Copy them for the sage."
  thanks:
    - ar: إنها أسماؤه الثلاثة. كان بنّاء الحصن، ثم حارسه، ثم أبى أن يموت فيرثه غيره.
      en: They are his three names. He built the keep, then he guarded it, and then he would not die and leave it to another.
  goals:
    - { kind: reach, place: old_graves }
    - { kind: reach, place: west_court }
    - { kind: reach, place: colonnade }
  rewards:
    exp: 900
    gold: 1600
    items:
      - { item: war_banner }

- id: supply_train
  name:
    ar: قافلة المؤن
    en: The Supply Train
  summary:
    ar: أوصِل جمال المؤن إلى باب الحصن.
    en: See the supply camels to the keep’s gate.
  level: 24
  after: [three_names]
  giver: captain
  taker: scout
  offer:
    - ar: لا يُحاصَر حصن ببطون خاوية. سبقتك جمال نورة إلى الدرب الغربي.
      en: No keep is besieged on empty bellies. Noura’s camels are waiting on the west path.
  thanks:
    - ar: تمر! كدتُ أنسى طعمه.
      en: Dates! I had almost forgotten the taste.
  goals:
    - { kind: survive, set_piece: supplies }
  rewards:
    exp: 900
    gold: 1600
    items:
      - { item: stone_tonic, count: 2 }

- id: torn_banners
  name:
    ar: راية من خِرَق
    en: A Banner from Rags
  summary:
    ar: اجمع خِرَق الراية وغبار الأطياف.
    en: Gather the banner’s rags, and wraith dust.
  level: 25
  after: [supply_train]
  giver: scout
  offer:
    - ar: لن يزحف أهل الجزيرة حتى يروا رايتها على السور. اجمع خِرَقها، وغبار الأطياف لتضيء في الظلام.
      en: The island will not march until it sees its banner on the wall. Find the rags, and wraith dust to make it shine in the dark.
  thanks:
    - ar: مرقّعة مثلنا، وصامدة مثلنا.
      en: Patched like us, and still in one piece like us.
  goals:
    - { kind: collect, item: torn_banner, count: 4 }
    - { kind: collect, item: wraith_dust, count: 4 }
  rewards:
    exp: 960
    gold: 1700
    items:
      - { item: silver_scimitar }

- id: hold_the_wall
  name:
    ar: صمود السور
    en: Hold the Wall
  summary:
    ar: ارفع الراية عند الباب، واحمِها حتى يصل المدد.
    en: Raise the banner at the gate, and guard it until help arrives.
  level: 26
  after: [torn_banners]
  giver: scout
  offer:
    - ar: حين تُرفع الراية سيراها أهلنا، ويراها هو. معك حارسان، وهما كل ما عندي.
      en: When the banner goes up our people will see it, and so will he. You have two guards. They are all I have.
  thanks:
    - ar: جاؤوا! من الواحة والمقلع والمرسى. صار المحاصِر محاصَرًا.
      en: They came! From the oasis, the quarry and the harbour. Now he is the one under siege.
  goals:
    - { kind: survive, set_piece: the_wall }
  rewards:
    exp: 1000
    gold: 1700
    items:
      - { item: large_potion, count: 4 }
  changes:
    - { region: old_keep, stage: besieged }

- id: the_wailing
  name:
    ar: النائحة
    en: The Wailer
  summary:
    ar: أسكِت النائحة وأطيافها.
    en: Silence the Wailer and her wraiths.
  level: 27
  after: [hold_the_wall]
  giver: scout
  offer:
    - ar: لا ينام رجالنا من عويلها، وكلما ناحت قام ميت. تفرّ كلما دنوتَ منها، فاحصرها عند جدار.
      en: Our people cannot sleep for her wailing, and each cry raises another of the dead. She flees when you close in, so pin her to a wall.
  thanks:
    - ar: اسمع… لا شيء. ما أحلى هذا الصوت.
      en: Listen… Nothing. What a lovely sound.
  goals:
    - { kind: kill, card: wailer, count: 1 }
    - { kind: kill, card: wraith, count: 5 }
    - { kind: kill, card: bone_guard, count: 6 }
  rewards:
    exp: 1100
    gold: 1800
    jewels: 60

- id: the_falling_wall
  name:
    ar: الجدار المنقضّ
    en: The Falling Wall
  summary:
    ar: اقطع الساحة قبل أن ينهار عليك السور.
    en: Cross the court before the wall comes down on you.
  level: 27
  after: [the_wailing]
  giver: scout
  offer:
    - ar: نقب حجّارو صخر أساس السور الداخلي. بقيت ضربة واحدة، وقالوا إنك تحبّ الركض.
      en: Sakhr’s masons have dug under the inner wall. It needs one more blow, and they say that you like running.
  thanks:
    - ar: انكشف العرش. وعلى ثيابك غبار نصف الحصن.
      en: The throne lies open. And you are wearing half the keep.
  goals:
    - { kind: survive, set_piece: falling_wall }
  rewards:
    exp: 1100
    gold: 1800
    items:
      - { item: large_potion, count: 3 }

- id: ash_knights
  name:
    ar: فرسان الرماد
    en: The Ash Knights
  summary:
    ar: اهزم الفرسان الذين يحرسون بوابة العرش.
    en: Defeat the knights who guard the throne’s gate.
  level: 28
  after: [the_falling_wall]
  giver: scout
  offer:
    - ar: لم يبقَ بينك وبينه غير فرسانه. تروسهم لا تُخرق، لكنهم بطيئو الالتفات.
      en: Only his knights stand between you now. Their shields will not break, but they are slow to turn.
  thanks:
    - ar: انطفأ آخر ختم على البوابة.
      en: The last seal on the gate has gone dark.
  goals:
    - { kind: kill, card: ash_knight, count: 5 }
    - { kind: kill, card: bone_archer, count: 4 }
  rewards:
    exp: 2600
    gold: 1800
    mana_stones: 400

- id: the_ash_king
  name:
    ar: ملك الرماد
    en: The Ash King
  summary:
    ar: اعبر بوابة العرش، واستردّ الجزيرة.
    en: Pass the throne’s gate, and take the island back.
  level: 29
  after: [ash_knights]
  giver: scout
  offer:
    - ar: مجانيقنا ستقصف الساحة، وحجارتها لا تفرّق بينكما. استدرجه إليها.
      en: Our catapults will pound the court, and their stones cannot tell you from him. Lure him under them.
    - ar: وعُد إلينا. هذا أمر.
      en: And come back. That is an order.
  thanks:
    - ar: الرماد يتطاير مع الريح… انتهى الأمر. انتهى حقًّا!
      en: The ash is blowing away… It is over. It is really over!
  goals:
    - { kind: boss, region: old_keep }
  rewards:
    exp: 3600
    gold: 1900
    jewels: 150
  changes:
    - { region: old_keep, stage: liberated }

- id: homecoming
  name:
    ar: العودة
    en: Homecoming
  summary:
    ar: عُد إلى الشيخة مريم في المرسى.
    en: Return to Sheikha Maryam at the harbour.
  level: 30
  after: [the_ash_king]
  giver: scout
  taker: elder
  offer:
    - ar: في المرسى عجوز لم تنم منذ خرجتَ. اذهب إليها.
      en: There is an old woman at the harbour who has not slept since you left. Go to her.
  thanks:
    - ar: خرجتَ بسيف صدئ، وعدتَ بجزيرة.
      en: You left with a rusty sword, and came back with an island.
    - ar: الليلة عيد. وغدًا، إن شئت، فالطرق لا تخلو من عمل.
      en: Tonight we feast. Tomorrow, if you like, the roads always have work.
  rewards:
    exp: 1300
    gold: 2000
    keys: 3
    items:
      - { item: dawn_blade }
  changes:
    - { region: harbour, stage: liberated }
