/** A made-up `Lego.cfg` with one of each thing that the config editor knows. */
export const SMALL_CONFIG = `; Made up for the tests.
Lego* {
	Main {
		StartLevel	Levels::Pond
	}
	Textures {
		Mud {
			surftextwidth	8
		}
	}
	MiniFigureTypes {
		Diver	Mini-Figures\\Diver
	}
	BuildingTypes {
		Hut	Buildings\\Hut
	}
	RockMonsterTypes {
		Bat	Creatures\\Bat
	}
	Stats {
		Diver {
			Levels	3
			RouteSpeed	01.50:02.00:02.50	; by level
			Snorkel	TRUE
		}
		Bat {
			Levels	1
			RouteSpeed	4
			CanScare	TRUE
		}
	}
	Levels {
		Pond {
			FullName	The_Pond
			BlockSize	40
			TextureSet	Textures::Mud
			EmergeCreature	Bat
			SurfaceMap	Levels\\Pond\\High.map
			MenuBMP	Levels\\Pond\\a.bmp,Levels\\Pond\\none.bmp
		}
		Lake {
			Ripples	2
		}
	}
}
`;
