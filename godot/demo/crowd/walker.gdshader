// Animates a member of the crowd from what DemeanorCrowd.fill_multimesh wrote. COLOR is its feeling's, and
// INSTANCE_CUSTOM holds its gaze's yaw, its posture's mood and magnitude, and its tremble.
shader_type spatial;

// The parts of walker.gd.
const int HEAD = 1;
const int HAIR = 2;
const int ARM = 3;
const int LEG = 4;

uniform vec3 light_skin : source_color = vec3(0.94, 0.77, 0.64);
uniform vec3 dark_skin : source_color = vec3(0.6, 0.4, 0.27);
uniform vec3 hair : source_color = vec3(0.36, 0.25, 0.18);
uniform vec3 trousers : source_color = vec3(0.27, 0.29, 0.39);

varying vec3 paint;

mat2 turn(float angle) {
	return mat2(vec2(cos(angle), sin(angle)), vec2(-sin(angle), cos(angle)));
}

void vertex() {
	int part = int(UV.x + 0.5);
	float quirk = fract(float(INSTANCE_ID) * 0.618034);
	float panic = smoothstep(0.45, 0.75, INSTANCE_CUSTOM.z);
	float phase = quirk * 40.0;
	float swing = UV.y * mix(0.25 * sin(TIME * 5.0 + phase), 0.8 * sin(TIME * 13.0 + phase), panic);
	paint = COLOR.rgb * (0.8 + 0.3 * quirk);

	if (part == HEAD || part == HAIR) {
		VERTEX.xz = turn(INSTANCE_CUSTOM.x) * VERTEX.xz;
		NORMAL.xz = turn(INSTANCE_CUSTOM.x) * NORMAL.xz;
		paint = part == HAIR ? hair * (0.5 + quirk) : mix(light_skin, dark_skin, fract(quirk * 7.0));
	} else if (part == ARM || part == LEG) {
		vec2 joint = vec2(part == ARM ? 1.34 : 0.8, 0.0);
		mat2 bend = turn(part == ARM ? -0.5 * swing - 2.6 * panic : swing);
		VERTEX.yz = joint + bend * (VERTEX.yz - joint);
		NORMAL.yz = bend * NORMAL.yz;
		paint = part == LEG ? trousers : paint;
	}
	VERTEX.xz += VERTEX.y * vec2(INSTANCE_CUSTOM.w, 0.2 * panic);
}

void fragment() {
	ALBEDO = paint;
	SPECULAR = 0.1;
}
