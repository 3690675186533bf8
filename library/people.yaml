# Drawn names pair any first name with any last name, so no one in particular is meant.
first: [Adaeze, Adrian, Aiko, Amara, Anders, Anika, Arjun, Beatriz, Bilal, Bronwen, Callum, Camille, Chidi, Dalia, Darius,
  Deniz, Dmitri, Eleni, Emeka, Esther, Farid, Fiona, Gabriel, Greta, Hamid, Hana, Henrik, Idris, Imogen, Ingrid, Isaac,
  Jamal, Joanna, Jonas, Kamala, Keiko, Kwame, Leila, Lucia, Magnus, Malik, Marta, Mateo, Meera, Nadia, Naveen, Niamh,
  Nikolai, Noor, Olga, Omar, Paolo, Petra, Quentin, Rafael, Renata, Rohan, Salma, Selin, Soren, Tariq, Tessa, Thandi,
  Tobias, Uma, Valeria, Viktor, Wanjiru, Xavier, Yara, Yusuf, Zofia]
last: [Abara, Achterberg, Adeyemi, Almeida, Andrade, Banerjee, Bergstrom, Bianchi, Brennan, Castellano, Chaudhry, Dacosta,
  Delacroix, Demir, Dlamini, Eriksen, Espinoza, Falkner, Farouk, Ferreira, Gallagher, Gustavsson, Haddad, Halloran,
  Hashimoto, Horvath, Ibarra, Iwasaki, Jankowski, Joshi, Kaplan, Kariuki, Kovalenko, Kuiper, Laurent, Lindgren, Mahlangu,
  Marchetti, Mbeki, Moreau, Nakagawa, Navarro, Novak, Nwosu, Obuya, Olander, Ozturk, Pacheco, Pereira, Petrakis, Quiroga,
  Rahimi, Raman, Rosenthal, Salazar, Sandoval, Sorensen, Szabo, Takeda, Thackeray, Tran, Underhill, Valdez, Varga,
  Vasquez, Waweru, Whitlock, Yamada, Yilmaz, Zamora, Zhou, Zielinski]
