- id: road_to_the_oasis
  name:
    ar: الطريق إلى الواحة
    en: The Road to the Oasis
  summary:
    ar: تفقّد عين الماء، ثم ابحث عن نورة.
    en: Look at the spring, then find Noura.
  level: 3
  after: [iron_for_hind]
  giver: captain
  taker: caravaneer
  offer:
    - ar: بئرنا لا تكفينا أسبوعًا. اذهب شمالًا إلى الواحة، وانظر ما حلّ بعينها.
      en: Our well will not last a week. Go north to the oasis, and see what has become of its spring.
  thanks:
    - ar: الماء بخير، أمّا الطريق إليه فلا. جئتَ في وقتك.
      en: The water is well. The road to it is not. You come in good time.
  goals:
    - { kind: reach, place: spring }
  rewards:
    exp: 250
    gold: 330

- id: raiders
  name:
    ar: قطّاع الطريق
    en: Raiders
  summary:
    ar: اضرب معسكرات اللصوص حول الواحة.
    en: Strike the raiders’ camps round the oasis.
  level: 4
  after: [road_to_the_oasis]
  giver: caravaneer
  offer:
    - ar: باعوا أنفسهم لملك الرماد بحفنة ذهب. خذهم معسكرًا معسكرًا، ولا تجمعهم عليك.
      en: They sold themselves to the Ash King for a fistful of gold. Take one camp at a time.
  thanks:
    - ar: رأيتُهم يفرّون حفاة! خذ عمامتي، فالشمس هنا عدوّ آخر.
      en: I saw them run barefoot! Take my turban. The sun is one more enemy here.
  goals:
    - { kind: kill, card: raider, count: 8 }
    - { kind: kill, card: jackal, count: 4 }
  rewards:
    exp: 380
    gold: 390
    items:
      - { item: desert_turban }

- id: stolen_dates
  name:
    ar: التمر المسروق
    en: The Stolen Dates
  summary:
    ar: استردّ أكياس التمر من اللصوص والرماة.
    en: Take the sacks of dates back from the raiders and slingers.
  level: 6
  after: [raiders]
  giver: caravaneer
  offer:
    - ar: نهبوا تمر الموسم كلّه، وأهل المرسى جياع. واحذر رماة المقاليع، فهم لا يخطئون الواقف.
      en: "They took the whole harvest, and the harbour is hungry. Mind the slingers: they never miss one who stands still."
  thanks:
    - ar: تنقصها تمرة أو تمرتان… لن أسأل. هذه قوس أبي، ردّ بها على الرماة.
      en: A date or two short… I will not ask. This was my father’s bow. Answer the slingers with it.
  goals:
    - { kind: collect, item: date_sack, count: 6 }
    - { kind: kill, card: slinger, count: 5 }
  rewards:
    exp: 130
    gold: 510
    items:
      - { item: hunter_bow }

- id: hides_for_layla
  name:
    ar: جلود لليلى
    en: Hides for Layla
  summary:
    ar: اجمع جلود بنات آوى، واحملها إلى ليلى في المرسى.
    en: Gather jackal hides, and take them to Layla at the harbour.
  level: 6
  after: [stolen_dates]
  giver: caravaneer
  taker: tailor
  offer:
    - ar: بليت رِحال الجمال من طول الانتظار. ليلى تخيط غيرها إن جئتها بالجلود.
      en: The camels’ saddles have rotted with waiting. Layla will sew new ones if you bring her hides.
  thanks:
    - ar: ستكون جاهزة قبل أن تبلغ الباب. وبقي من الجلد ما يكفي عباءةً لك.
      en: They will be ready before you reach the gate. And there was enough left for a cloak.
  goals:
    - { kind: collect, item: hide, count: 4 }
  rewards:
    exp: 130
    gold: 510
    items:
      - { item: traveller_cloak }

- id: the_hawk
  name:
    ar: صقر الطريق
    en: The Hawk of the Road
  summary:
    ar: اهزم زعيم اللصوص وحرسه.
    en: Defeat the raiders’ chief and his guard.
  level: 7
  after: [hides_for_layla]
  giver: captain
  taker: caravaneer
  offer:
    - ar: لن تعبر قافلة وصقرُ الطريق حيّ. كان من حرسي يومًا، وأنا علّمته الوثب.
      en: No caravan will cross while the Hawk of the Road lives. He was in my guard once, and I taught him that leap.
    - ar: تنحَّ حين يثب، واضربه حين يهبط.
      en: Step aside when he leaps, and strike when he lands.
  thanks:
    - ar: سقط الصقر؟ إذن نشدّ الرحال.
      en: The Hawk is down? Then we saddle up.
  goals:
    - { kind: kill, card: raider_chief, count: 1 }
    - { kind: kill, card: raider, count: 5 }
    - { kind: kill, card: slinger, count: 3 }
  rewards:
    exp: 220
    gold: 570
    mana_stones: 100

- id: the_caravan
  name:
    ar: القافلة
    en: The Caravan
  summary:
    ar: رافق الجمال حول الواحة سالمة.
    en: See the camels safely round the oasis.
  level: 8
  after: [the_hawk]
  giver: caravaneer
  offer:
    - ar: حمّلتُ الجمال، وبقي أن تعبر. سيكمنون لنا عند كل منعطف.
      en: The camels are loaded. Now they must cross, and there will be an ambush at every bend.
    - ar: لن تخطو خطوة وأنت بعيد عنها. إنها أعقل منّا.
      en: They will not take a step while you are far. They have more sense than we do.
  thanks:
    - ar: عبرَتْ! فُكّ الحصار عن الواحة.
      en: They are through! The siege of the oasis is broken.
  goals:
    - { kind: survive, set_piece: caravan }
  rewards:
    exp: 180
    gold: 630
    items:
      - { item: leather_coat }
      - { item: small_potion, count: 3 }
  changes:
    - { region: oasis, stage: intact }

- id: watering_time
  name:
    ar: وِرد الجمال
    en: Watering Time
  summary:
    ar: احمِ الجمل عند العين حتى تُملأ القِرَب.
    en: Guard the camel at the spring until the skins are full.
  level: 8
  after: [the_caravan]
  giver: caravaneer
  offer:
    - ar: المرسى عطشان، والقِرَب فارغة. وما إن يَرِد جملٌ الماء حتى يشمّه كل ذي ناب.
      en: The harbour is thirsty and the skins are empty. Let one camel drink, and everything with teeth will smell it.
  thanks:
    - ar: امتلأت كلّها. لكن من أين جاءت تلك العقارب؟
      en: Every one is full. But where did those scorpions come from?
  goals:
    - { kind: survive, set_piece: the_spring }
  rewards:
    exp: 180
    gold: 630
    items:
      - { item: fire_pot, count: 3 }

- id: venom
  name:
    ar: سمّ في الماء
    en: Venom in the Water
  summary:
    ar: اجمع إبر العقارب، واعثر على وكرها.
    en: Gather scorpion stingers, and find their nest.
  level: 9
  after: [watering_time]
  giver: caravaneer
  taker: sage
  offer:
    - ar: صار للماء طعم مرّ، والعقارب تكبر كل ليلة. اعثر على وكرها، واحمل إبرها إلى الحكيم إدريس.
      en: The water has turned bitter, and the scorpions grow by the night. Find their nest, and take their stingers to Idris the Sage.
  thanks:
    - ar: على هذه الإبر نقوش! ليست عقارب ضالّة، بل جند لهم أمّ.
      en: There are runes on these! They are no strays. They are soldiers, and they have a mother.
  goals:
    - { kind: collect, item: stinger, count: 5 }
    - { kind: reach, place: scorpion_nest }
  rewards:
    exp: 300
    gold: 690
    items:
      - { item: curved_sabre }

- id: the_antidote
  name:
    ar: الترياق
    en: The Antidote
  summary:
    ar: اجمع القصب المرّ من حول الماء، وأبعِد العقارب عنه.
    en: Gather bitter reed round the water, and keep the scorpions off it.
  level: 10
  after: [venom]
  giver: sage
  offer:
    - ar: لن أرسلك إليها بلا ترياق. ينبت القصب المرّ حيث يسيل سمّها، والعقارب تعرف ذلك.
      en: I will not send you to her without an antidote. Bitter reed grows where her venom runs, and the scorpions know it.
  thanks:
    - ar: اشرب. طعمه أسوأ من اللدغة، لكنه أقصر.
      en: Drink. It tastes worse than the sting, but it is over sooner.
  goals:
    - { kind: collect, item: bitter_reed, count: 5 }
    - { kind: kill, card: scorpion, count: 6 }
  rewards:
    exp: 240
    gold: 750
    items:
      - { item: falcon_charm }

- id: scorpion_queen
  name:
    ar: أمّ العقارب
    en: The Scorpion Queen
  summary:
    ar: افتح بوابة النقوش شمال الواحة، واهزم أمّ العقارب.
    en: Open the rune gate north of the oasis, and defeat the Scorpion Queen.
  level: 10
  after: [the_antidote]
  giver: sage
  taker: caravaneer
  offer:
    - ar: فككتُ نقوش بوابتها، وبقي أن تدير فيها مفتاحًا.
      en: I have read the runes of her gate. It only needs a key.
    - ar: درعها يتصلّب كلما تتابعت ضرباتك. اضرب، ثم أمهلها حتى ينكشف قلبها.
      en: Her shell hardens under blow after blow. Strike, then wait until her core opens.
  thanks:
    - ar: عاد الماء حلوًا! الواحة حرّة، فارفعوا الرايات!
      en: The water is sweet again! The oasis is free. Raise the banners!
  goals:
    - { kind: boss, region: oasis }
  rewards:
    exp: 240
    gold: 750
    jewels: 50
    items:
      - { item: chitin_mail }
  changes:
    - { region: oasis, stage: liberated }
