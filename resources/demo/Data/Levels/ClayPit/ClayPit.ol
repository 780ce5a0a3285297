Lego* {
	Object1 {
		type	TVCamera
		xPos	8.5
		yPos	6.5
		heading	0.0
	}
	Object2 {
		type	Toolstation
		xPos	8.5
		yPos	6.5
		heading	0.0
	}
	Object3 {
		type	Pilot
		xPos	10.5
		yPos	5.5
		heading	0.0
	}
	Object4 {
		type	Pilot
		xPos	6.5
		yPos	7.5
		heading	0.0
	}
	Object5 {
		type	PowerCrystal
		xPos	15.5
		yPos	5.5
		heading	0.0
	}
	Object6 {
		type	PowerCrystal
		xPos	16.5
		yPos	7.5
		heading	0.0
	}
}
