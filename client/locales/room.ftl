## room

phrase-hello = Hello!
phrase-ready = Ready!
phrase-wait = Wait for me!
phrase-help = Help!
phrase-thanks = Thanks!
phrase-sorry = Sorry!
phrase-good-game = Good game!
phrase-again = One more!
phrase-laugh = Ha ha!
phrase-love = Love it!
phrase-wow = Wow!
phrase-sad = Oh no!
